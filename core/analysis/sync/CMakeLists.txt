target_sources(gs_core PRIVATE AttemptWords.cpp FailureDelays.cpp LogSniffing.cpp ReleaseRetrieval.cpp SyncHistory.cpp)
target_sources(gs_core_hot PRIVATE AttemptVerdicts.cpp CvoLine.cpp ManifestTotals.cpp SyncLogFold.cpp)
