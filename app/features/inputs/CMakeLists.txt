target_sources(gs_app PRIVATE InputsFeature.cpp)
