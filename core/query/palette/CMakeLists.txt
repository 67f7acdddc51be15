target_sources(gs_core_hot PRIVATE Ranking.cpp)
target_sources(gs_core PRIVATE Destinations.cpp)
