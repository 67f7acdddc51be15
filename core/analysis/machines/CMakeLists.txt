target_sources(gs_core PRIVATE MachineCycles.cpp MachineOverview.cpp)
