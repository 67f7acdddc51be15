target_sources(gs_knowledge PRIVATE Severity.cpp)
