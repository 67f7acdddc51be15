target_sources(gs_rules PRIVATE
    InstallFailed.cpp
    InstallRules.cpp
)
