target_sources(gs_report PRIVATE ComparisonReport.cpp)
