target_sources(gs_core PRIVATE ComparisonReport.cpp)
