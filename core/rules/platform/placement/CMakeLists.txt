target_sources(gs_rules PRIVATE
    PodUnschedulable.cpp
    QuotedRefusals.cpp
    SchedulerSilent.cpp
)
