target_sources(gs_views PRIVATE EvidencePane.cpp)
