target_sources(gs_tests PRIVATE
    AccessibilityTest.cpp
    FailedWriteTest.cpp
    ReferenceTest.cpp
)
