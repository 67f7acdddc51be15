target_sources(gs_core PRIVATE Agreement.cpp EvidenceChoice.cpp EvidencePlan.cpp CaseExcerpt.cpp Cautions.cpp Export.cpp ExportFiles.cpp BundleManifest.cpp
    RedactedCase.cpp)
