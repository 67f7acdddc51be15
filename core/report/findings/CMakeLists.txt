target_sources(gs_core PRIVATE FindingsJson.cpp)
