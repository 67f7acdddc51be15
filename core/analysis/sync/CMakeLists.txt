target_sources(gs_analysis PRIVATE
    AttemptWords.cpp
    FailureDelays.cpp
    LogSniffing.cpp
    ReleaseRetrieval.cpp
    SyncHistory.cpp
)
target_sources(gs_analysis_hot PRIVATE
    AttemptVerdicts.cpp
    CvoLine.cpp
    ManifestTotals.cpp
    SyncLogFold.cpp
)
