target_sources(gs_rules PRIVATE
    BootstrapIncomplete.cpp
    HostUnitFailed.cpp
    HostWitness.cpp
    InstallFailed.cpp
    InstallRules.cpp
)
