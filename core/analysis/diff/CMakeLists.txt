target_sources(gs_core PRIVATE Alignment.cpp LineDiff.cpp ValueDiff.cpp)
