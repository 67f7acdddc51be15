target_sources(gs_analysis PRIVATE
    Bootstraps.cpp
    Hosts.cpp
    InstallOutcome.cpp
)
