target_sources(gs_analysis PRIVATE CoverageSummary.cpp)
