target_sources(gs_analysis PRIVATE
    InstallOutcome.cpp
)
