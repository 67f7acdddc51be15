target_sources(gs_analysis_hot PRIVATE
    Baselines.cpp
    Families.cpp
    VersionBody.cpp
    WriteExamples.cpp
    WriteFigures.cpp
    WriteHistory.cpp
    WritePatterns.cpp
    WriteSequence.cpp
    WriteSteps.cpp
)
