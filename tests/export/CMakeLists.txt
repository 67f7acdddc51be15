target_sources(gs_tests PRIVATE
    ArchiveWriterTest.cpp
    BundleTest.cpp
    DraftTest.cpp
    ExportSupport.cpp
    ExportWindowTest.cpp
    PlantedTest.cpp
    ProofTest.cpp
    PruningTest.cpp
    RandomPlantsTest.cpp
    RealBundlesTest.cpp
    RedactorTest.cpp
)
