target_sources(gs_core PRIVATE EventQuery.cpp)
