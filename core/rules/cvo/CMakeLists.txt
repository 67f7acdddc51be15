target_sources(gs_core PRIVATE CvoRules.cpp LateFailureReport.cpp MachineLoggingLost.cpp PayloadRetrievalFailed.cpp
    StaleOperatorCondition.cpp)
