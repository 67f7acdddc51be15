target_sources(gs_core PRIVATE ControllerErrorRules.cpp ExtensionRules.cpp RolloutRules.cpp WorkloadRule.cpp)
