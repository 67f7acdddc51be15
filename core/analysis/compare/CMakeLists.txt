target_sources(gs_core PRIVATE CaptureSnapshot.cpp ComparedTexts.cpp Comparison.cpp Reach.cpp)
