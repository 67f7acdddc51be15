target_sources(gs_app PRIVATE TimelineFeature.cpp)
