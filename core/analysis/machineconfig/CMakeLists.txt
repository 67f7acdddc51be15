target_sources(gs_core PRIVATE ConfigPair.cpp MachineConfigParts.cpp)
