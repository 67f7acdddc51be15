target_sources(gs_analysis PRIVATE
    Quotas.cpp
    References.cpp
    Refusals.cpp
)
