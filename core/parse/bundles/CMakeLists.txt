target_sources(gs_parse PRIVATE
    ClusterInfoDump.cpp
    HostFiles.cpp
    HostPath.cpp
    ListFiles.cpp
)
