target_sources(gs_tests PRIVATE PasteTest.cpp)
