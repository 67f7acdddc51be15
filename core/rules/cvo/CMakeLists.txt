target_sources(gs_rules PRIVATE
    CvoRules.cpp
    LateFailureReport.cpp
    MachineLoggingLost.cpp
    PayloadRetrievalFailed.cpp
    StaleOperatorCondition.cpp
)
