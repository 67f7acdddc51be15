target_sources(gs_core PRIVATE MonitoringFormats.cpp)
