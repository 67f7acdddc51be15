target_sources(gs_sample PRIVATE MonitoringSample.cpp)
