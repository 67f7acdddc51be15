target_sources(gs_core_hot PRIVATE Ranking.cpp)
