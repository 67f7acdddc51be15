target_sources(gs_analysis PRIVATE
    MachineCycles.cpp
    MachineOverview.cpp
)
