target_sources(gs_core PRIVATE
    CleanText.cpp ConditionText.cpp Field.cpp FlatFields.cpp Incidents.cpp LogText.cpp PasteFormats.cpp PasteRecorder.cpp
    Pieces.cpp ShellCommand.cpp StructuredText.cpp TableRows.cpp TableText.cpp WorkloadDescription.cpp)
