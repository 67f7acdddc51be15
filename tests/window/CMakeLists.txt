target_sources(gs_tests PRIVATE FrameTest.cpp)
