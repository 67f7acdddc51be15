target_sources(gs_app PRIVATE CaseFileFeature.cpp)
