target_sources(gs_tests PRIVATE
    BugReportsTest.cpp
    PasteTest.cpp
    PastedAlarmsTest.cpp
)
