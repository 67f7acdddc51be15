target_sources(gs_core PRIVATE CoverageSummary.cpp)
