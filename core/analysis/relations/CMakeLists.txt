target_sources(gs_core PRIVATE Mentions.cpp Placement.cpp Relations.cpp)
