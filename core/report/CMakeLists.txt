target_sources(gs_report PRIVATE CommonJson.cpp)
gs_add_folders()
