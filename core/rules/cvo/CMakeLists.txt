target_sources(gs_core PRIVATE CvoRules.cpp)
