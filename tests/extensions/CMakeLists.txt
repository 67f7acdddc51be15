target_sources(gs_tests PRIVATE
    CatalogTest.cpp
    ExtensionRulesTest.cpp
    ExtensionsPageTest.cpp
    GraphTest.cpp
    RecordingsTest.cpp
)
