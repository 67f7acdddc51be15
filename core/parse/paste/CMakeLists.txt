target_sources(gs_core PRIVATE
    CleanText.cpp ConditionText.cpp Field.cpp FlatFields.cpp Incidents.cpp Introduction.cpp LogText.cpp PasteFormats.cpp
    PasteRecorder.cpp Pieces.cpp ShellCommand.cpp StatedAge.cpp StructuredText.cpp TableRows.cpp TableText.cpp
    UpgradeStatusText.cpp WorkloadDescription.cpp)
