target_sources(gs_core PRIVATE ApiRules.cpp Complaints.cpp OperandRules.cpp OperatorRules.cpp)
