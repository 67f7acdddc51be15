target_sources(gs_tests PRIVATE
    CvoRulesTest.cpp
    SyncHistoryTest.cpp
    TimelinePageTest.cpp
)
target_sources(gs_tests PRIVATE)
