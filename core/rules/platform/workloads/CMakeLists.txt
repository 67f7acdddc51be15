target_sources(gs_rules PRIVATE
    CannotStart.cpp
    ContainerRules.cpp
    DeploymentRules.cpp
    JobFailed.cpp
    LivePods.cpp
    OutOfMemory.cpp
    PodRules.cpp
    PodsRefused.cpp
    ProbeMisconfigured.cpp
    QuotaExhausted.cpp
    WorkloadRules.cpp
)
