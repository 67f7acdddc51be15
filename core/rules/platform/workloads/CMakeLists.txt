target_sources(gs_rules PRIVATE
    ContainerRules.cpp
    DeploymentRules.cpp
    LivePods.cpp
    PodRules.cpp
    PodUnschedulable.cpp
)
