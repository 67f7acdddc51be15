target_sources(gs_core PRIVATE ClusterSummary.cpp Events.cpp LatestActivity.cpp Release.cpp)
gs_add_folders()
