target_sources(gs_core PRIVATE Condition.cpp Evidence.cpp ObjectRef.cpp)
target_sources(gs_core_hot PRIVATE Cluster.cpp Document.cpp Object.cpp Snapshot.cpp)
