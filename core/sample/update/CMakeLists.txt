target_sources(gs_core PRIVATE UpdateSample.cpp)
