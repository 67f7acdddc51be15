target_sources(gs_analysis_hot PRIVATE
    Alignment.cpp
    LineDiff.cpp
    ValueDiff.cpp
)
