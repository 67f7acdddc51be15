target_sources(gs_core PRIVATE TimelineReport.cpp)
