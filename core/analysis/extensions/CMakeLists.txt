target_sources(gs_core PRIVATE
    ControllerError.cpp ExtensionTracker.cpp Extensions.cpp History.cpp Manifests.cpp Replay.cpp Sightings.cpp
    Subscriptions.cpp WorkloadTrail.cpp)
