target_sources(gs_app PRIVATE ObjectsFeature.cpp)
