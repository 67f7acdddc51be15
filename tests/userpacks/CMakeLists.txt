target_sources(gs_tests PRIVATE
    UserPacksTest.cpp
)
