target_sources(gs_analysis PRIVATE
    ControllerError.cpp
    ExtensionTracker.cpp
    Extensions.cpp
    History.cpp
    Manifests.cpp
    Replay.cpp
    Sightings.cpp
    Subscriptions.cpp
    WorkloadTrail.cpp
)
