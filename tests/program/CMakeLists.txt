target_sources(gs_tests PRIVATE
    AccessibilityTest.cpp
    ReferenceTest.cpp
)
