target_sources(gs_report PRIVATE TimelineReport.cpp)
