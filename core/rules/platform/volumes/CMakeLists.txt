target_sources(gs_rules PRIVATE
    ClaimUnbound.cpp
    VolumeRules.cpp
)
