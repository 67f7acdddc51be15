target_sources(gs_tests PRIVATE
    CaseFileTest.cpp
    CaseWalkTest.cpp
)
