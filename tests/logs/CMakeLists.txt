target_sources(gs_tests PRIVATE
    LogQueryTest.cpp
    LogsPageTest.cpp
    LogsCommandTest.cpp
    SearchTest.cpp
)
