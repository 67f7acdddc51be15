target_sources(gs_load_hot PRIVATE
    CaptureLayout.cpp
    CaseLoader.cpp
    UserPacks.cpp
    HostLogs.cpp
    InputReading.cpp
    SnapshotBuilder.cpp
)
gs_add_folders()
