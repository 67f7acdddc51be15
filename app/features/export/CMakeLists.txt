target_sources(gs_app PRIVATE
    ExportCommand.cpp
    ExportFeature.cpp
)
