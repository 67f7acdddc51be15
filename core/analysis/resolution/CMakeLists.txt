target_sources(gs_analysis PRIVATE
    Constraints.cpp
    UnreferencedCsv.cpp
)
