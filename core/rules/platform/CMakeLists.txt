target_sources(gs_core PRIVATE PlatformRules.cpp)
