target_sources(gs_core PRIVATE WritesSample.cpp)
