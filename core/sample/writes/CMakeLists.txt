target_sources(gs_sample PRIVATE WritesSample.cpp)
