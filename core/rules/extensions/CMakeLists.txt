target_sources(gs_rules PRIVATE
    ControllerErrorRules.cpp
    ExtensionRules.cpp
    RolloutRules.cpp
    WorkloadRule.cpp
)
