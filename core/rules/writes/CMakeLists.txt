target_sources(gs_core PRIVATE WriteRules.cpp)
