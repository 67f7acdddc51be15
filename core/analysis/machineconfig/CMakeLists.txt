target_sources(gs_analysis PRIVATE
    ConfigPair.cpp
    MachineConfigParts.cpp
)
