target_sources(gs_core PRIVATE ClusterLanes.cpp ConditionLanes.cpp SyncLanes.cpp Timeline.cpp)
target_sources(gs_core_hot PRIVATE Track.cpp)
