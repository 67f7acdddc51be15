target_sources(gs_app PRIVATE
    LogCommands.cpp
    LogsFeature.cpp
)
