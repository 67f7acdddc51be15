target_sources(gs_core PRIVATE Leads.cpp Linking.cpp)
