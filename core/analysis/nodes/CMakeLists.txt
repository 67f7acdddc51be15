target_sources(gs_analysis PRIVATE
    KubeletRequests.cpp
    NodeAgents.cpp
    NodeFaults.cpp
)
