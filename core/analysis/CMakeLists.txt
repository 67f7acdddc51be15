target_sources(gs_analysis PRIVATE
    ClusterSummary.cpp
    Events.cpp
    Release.cpp
)
gs_add_folders()
