target_sources(gs_core PRIVATE CaptureSnapshot.cpp Comparison.cpp)
