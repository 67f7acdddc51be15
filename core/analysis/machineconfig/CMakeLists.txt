target_sources(gs_core PRIVATE MachineConfigParts.cpp)
