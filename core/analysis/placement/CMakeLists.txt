target_sources(gs_analysis PRIVATE
    Departures.cpp
    ObstacleWords.cpp
    PendingPods.cpp
    PlacementTable.cpp
    SchedulerMessage.cpp
    Verdict.cpp
)
target_sources(gs_analysis_hot PRIVATE
    Neighbours.cpp
    NodeTests.cpp
    Occupancy.cpp
    PodVolumes.cpp
    Requests.cpp
)
