target_sources(gs_app PRIVATE ExportFeature.cpp)
