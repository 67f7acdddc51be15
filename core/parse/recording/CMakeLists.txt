target_sources(gs_parse PRIVATE RecordingFormats.cpp)
