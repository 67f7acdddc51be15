target_sources(gs_app PRIVATE FindingsFeature.cpp)
