target_sources(gs_views PRIVATE MachinesPage.cpp)
