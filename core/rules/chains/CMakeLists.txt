target_sources(gs_core PRIVATE Linking.cpp)
