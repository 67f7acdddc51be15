target_sources(gs_tests PRIVATE
    ArchiveWriterTest.cpp
    BundleTest.cpp
    DraftTest.cpp
    ExportSupport.cpp
    ExportWindowTest.cpp
    PlantedTest.cpp
    RealBundlesTest.cpp
    RedactorTest.cpp
)
