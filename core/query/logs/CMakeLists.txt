target_sources(gs_core_hot PRIVATE LogIndex.cpp LogPatterns.cpp LogQueries.cpp LogWalker.cpp)
target_sources(gs_core PRIVATE LogCatalog.cpp NearbyLogs.cpp PodLogs.cpp)
