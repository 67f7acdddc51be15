target_sources(gs_views PRIVATE CoveragePage.cpp)
