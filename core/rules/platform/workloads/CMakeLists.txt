target_sources(gs_core PRIVATE ContainerRules.cpp DeploymentRules.cpp LivePods.cpp PodRules.cpp PodUnschedulable.cpp)
