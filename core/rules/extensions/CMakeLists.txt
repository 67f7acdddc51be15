target_sources(gs_core PRIVATE ExtensionRules.cpp)
