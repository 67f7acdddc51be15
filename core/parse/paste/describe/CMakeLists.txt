target_sources(gs_parse PRIVATE
    Described.cpp
    Description.cpp
    Entries.cpp
    Forms.cpp
    Limits.cpp
    Network.cpp
    Nodes.cpp
    Pods.cpp
    Storage.cpp
    Workloads.cpp
)
