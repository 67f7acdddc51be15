target_sources(gs_app PRIVATE LiveFeature.cpp)
