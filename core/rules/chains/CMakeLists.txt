target_sources(gs_rules PRIVATE
    Leads.cpp
    Linking.cpp
)
