target_sources(gs_query PRIVATE
    CaptureSnapshot.cpp
    ComparedTexts.cpp
    Comparison.cpp
    Reach.cpp
)
