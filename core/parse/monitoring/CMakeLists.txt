target_sources(gs_parse PRIVATE MonitoringFormats.cpp)
