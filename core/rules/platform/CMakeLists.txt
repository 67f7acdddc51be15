target_sources(gs_core PRIVATE Platform.cpp PlatformRules.cpp)
gs_add_folders()
