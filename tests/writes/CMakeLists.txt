target_sources(gs_tests PRIVATE
    CaptureFormsTest.cpp
    Captures.cpp
    DiffTest.cpp
    RecordingsTest.cpp
    WriteRulesTest.cpp
    WritesPageTest.cpp
)
