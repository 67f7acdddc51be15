target_sources(gs_core_hot PRIVATE Alignment.cpp LineDiff.cpp ValueDiff.cpp)
