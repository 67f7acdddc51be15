target_sources(gs_app PRIVATE CacheFeature.cpp)
