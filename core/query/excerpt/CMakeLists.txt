target_sources(gs_core PRIVATE Excerpt.cpp)
