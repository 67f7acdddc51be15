target_sources(gs_app PRIVATE
    CompareCommand.cpp
    GetCommand.cpp
    ObjectsFeature.cpp
)
