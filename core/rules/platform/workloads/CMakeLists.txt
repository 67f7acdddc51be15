target_sources(gs_rules PRIVATE
    ClasslessClaim.cpp
    ContainerRules.cpp
    DeploymentRules.cpp
    LivePods.cpp
    PodRules.cpp
)
