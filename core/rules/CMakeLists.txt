target_sources(gs_core PRIVATE Diagnosis.cpp Finding.cpp Rule.cpp RuleList.cpp)
gs_add_folders()
