target_sources(gs_tests PRIVATE BundlesTest.cpp InstallerLogTest.cpp)
