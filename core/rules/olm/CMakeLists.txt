target_sources(gs_core PRIVATE OlmRules.cpp)
