target_sources(gs_sample PRIVATE OlmSample.cpp)
