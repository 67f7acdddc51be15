target_sources(gs_rules PRIVATE
    Approval.cpp
    BlockedUpdate.cpp
    CatalogSources.cpp
    CsvInstall.cpp
    CsvRequirements.cpp
    InstallPlanFailed.cpp
    Olm.cpp
    OlmRules.cpp
    OperatorGroups.cpp
    Resolution.cpp
)
