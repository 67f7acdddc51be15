target_sources(gs_core PRIVATE ExtensionSample.cpp)
