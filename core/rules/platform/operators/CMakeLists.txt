target_sources(gs_rules PRIVATE
    ApiRules.cpp
    Complaints.cpp
    OperandRules.cpp
    OperatorRules.cpp
)
