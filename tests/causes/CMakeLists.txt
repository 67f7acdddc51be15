target_sources(gs_tests PRIVATE
    Catalogue.cpp
    CatalogueTest.cpp
    ChainsTest.cpp
    DeletionTest.cpp
    Fixtures.cpp
    FindingsPageTest.cpp
    LongAndOddInputTest.cpp
    NodesTest.cpp
    OnlyWhatIsKnownTest.cpp
    PacksTest.cpp
    ReportsTest.cpp
    RealDataTest.cpp
    UpdateStatusTest.cpp
)
