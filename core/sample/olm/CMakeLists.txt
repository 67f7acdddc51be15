target_sources(gs_core PRIVATE OlmSample.cpp)
