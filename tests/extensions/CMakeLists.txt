target_sources(gs_tests PRIVATE CatalogTest.cpp RecordingsTest.cpp)
