target_sources(gs_core PRIVATE BugDraft.cpp CaseReport.cpp Component.cpp Markup.cpp)
