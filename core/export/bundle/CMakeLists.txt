target_sources(gs_export PRIVATE
    Agreement.cpp
    BundleManifest.cpp
    CaseExcerpt.cpp
    Citations.cpp
    EvidenceChoice.cpp
    EvidencePlan.cpp
    Export.cpp
    ExportFiles.cpp
    Omissions.cpp
    Pruning.cpp
    RedactedCase.cpp
)
