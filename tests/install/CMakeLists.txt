target_sources(gs_tests PRIVATE InstallerLogTest.cpp)
