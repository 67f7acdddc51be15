target_sources(gs_core PRIVATE Formats.cpp)
target_sources(gs_core_hot PRIVATE GatherPath.cpp)
gs_add_folders()
