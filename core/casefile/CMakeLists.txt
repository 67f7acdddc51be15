target_sources(gs_casefile PRIVATE
    CaseFile.cpp
    CaseInputs.cpp
    CaseNotes.cpp
)
