target_sources(gs_core PRIVATE DrainRules.cpp JoiningRules.cpp MachineConfigRules.cpp NodeHealthRules.cpp)
