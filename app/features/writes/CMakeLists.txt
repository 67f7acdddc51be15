target_sources(gs_app PRIVATE WritesFeature.cpp)
