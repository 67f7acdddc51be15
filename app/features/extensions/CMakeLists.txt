target_sources(gs_app PRIVATE ExtensionsFeature.cpp)
