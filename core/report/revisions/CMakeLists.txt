target_sources(gs_core PRIVATE RevisionsDot.cpp RevisionsJson.cpp RevisionsText.cpp)
