target_sources(gs_rules PRIVATE
    DrainRules.cpp
    JoiningRules.cpp
    MachineConfigRules.cpp
    NodeHealthRules.cpp
    NodeNetwork.cpp
)
