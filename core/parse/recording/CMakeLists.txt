target_sources(gs_core PRIVATE RecordingFormats.cpp)
