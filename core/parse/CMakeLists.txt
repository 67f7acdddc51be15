target_sources(gs_parse PRIVATE Formats.cpp)
target_sources(gs_parse_hot PRIVATE GatherPath.cpp)
gs_add_folders()
