target_sources(gs_tests PRIVATE
    Catalogue.cpp
    CatalogueTest.cpp
    ChainsTest.cpp
    Fixtures.cpp
    FindingsPageTest.cpp
    OnlyWhatIsKnownTest.cpp
    PacksTest.cpp
    ReportsTest.cpp
    RealDataTest.cpp
    UpdateStatusTest.cpp
)
