target_sources(gs_tests PRIVATE
    BugReportsTest.cpp
    DescriptionTest.cpp
    PasteTest.cpp
    PodLogTextTest.cpp
    PastedAlarmsTest.cpp
)
