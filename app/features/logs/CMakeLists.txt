target_sources(gs_app PRIVATE LogsFeature.cpp)
