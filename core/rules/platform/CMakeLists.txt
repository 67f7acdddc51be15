target_sources(gs_rules PRIVATE
    Platform.cpp
    PlatformRules.cpp
)
gs_add_folders()
