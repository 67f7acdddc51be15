target_sources(gs_analysis PRIVATE
    Deletions.cpp
    FinalizerOwners.cpp
)
