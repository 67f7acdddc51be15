target_sources(gs_analysis PRIVATE
    PoolProgress.cpp
    StuckDrains.cpp
    UpdateRefusal.cpp
    UpdateStatus.cpp
)
