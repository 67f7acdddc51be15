target_sources(gs_rules PRIVATE
    ClusterVersionRules.cpp
    RefusalRules.cpp
)
