target_sources(gs_tests PRIVATE
    CompareTest.cpp
    GetTest.cpp
    MonitoringTest.cpp
    ObjectsPageTest.cpp
    OtherPagesTest.cpp
    Shop.cpp
)
