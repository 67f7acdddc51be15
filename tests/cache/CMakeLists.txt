target_sources(gs_tests PRIVATE CacheTest.cpp)
