target_sources(gs_core PRIVATE PoolProgress.cpp StuckDrains.cpp UpdateRefusal.cpp UpdateStatus.cpp)
