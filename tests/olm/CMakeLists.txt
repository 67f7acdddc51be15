target_sources(gs_tests PRIVATE OlmRulesTest.cpp SubscriptionPathsTest.cpp)
