target_sources(gs_query PRIVATE
    LogCatalog.cpp
    NearbyLogs.cpp
    PodLogs.cpp
)
target_sources(gs_query_hot PRIVATE
    LogIndex.cpp
    LogPatterns.cpp
    LogQueries.cpp
    LogWalker.cpp
)
