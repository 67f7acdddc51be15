target_sources(gs_core_hot PRIVATE CaptureLayout.cpp CaseLoader.cpp InputReading.cpp SnapshotBuilder.cpp)
