target_sources(gs_analysis PRIVATE
    Containers.cpp
    PastEvents.cpp
    Probes.cpp
)
