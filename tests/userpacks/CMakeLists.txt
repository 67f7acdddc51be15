target_sources(gs_tests PRIVATE
    ProposalTest.cpp
    SignatureWindowTest.cpp
    UserPacksTest.cpp
)
