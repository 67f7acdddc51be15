target_sources(gs_rules PRIVATE
    Diagnosis.cpp
    Finding.cpp
    FindingAlerts.cpp
    Rule.cpp
    RuleList.cpp
)
gs_add_folders()
