target_sources(gs_core PRIVATE ClusterVersionRules.cpp RefusalRules.cpp)
