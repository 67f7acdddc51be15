target_sources(gs_export PRIVATE
    Agreement.cpp
    BundleManifest.cpp
    CaseExcerpt.cpp
    Cautions.cpp
    EvidenceChoice.cpp
    EvidencePlan.cpp
    Export.cpp
    ExportFiles.cpp
    RedactedCase.cpp
)
