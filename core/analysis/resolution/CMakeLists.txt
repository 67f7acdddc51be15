target_sources(gs_core PRIVATE Constraints.cpp)
