target_sources(gs_sample PRIVATE ExtensionSample.cpp)
