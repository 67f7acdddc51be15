target_sources(gs_tests PRIVATE MonitoringTest.cpp)
