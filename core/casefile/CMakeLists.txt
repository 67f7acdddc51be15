target_sources(gs_core PRIVATE CaseFile.cpp CaseInputs.cpp CaseNotes.cpp)
