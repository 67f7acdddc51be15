target_sources(gs_core PRIVATE MonitoringSample.cpp)
