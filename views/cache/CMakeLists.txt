target_sources(gs_views PRIVATE CacheDialog.cpp)
