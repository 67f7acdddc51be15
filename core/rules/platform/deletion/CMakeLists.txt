target_sources(gs_rules PRIVATE DeletionRules.cpp)
