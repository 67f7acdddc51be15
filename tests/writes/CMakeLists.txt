target_sources(gs_tests PRIVATE DiffTest.cpp WritesPageTest.cpp)
