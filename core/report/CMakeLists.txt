target_sources(gs_core PRIVATE CommonJson.cpp TextTable.cpp)
gs_add_folders()
