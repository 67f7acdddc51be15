target_sources(gs_views PRIVATE PastePage.cpp)
