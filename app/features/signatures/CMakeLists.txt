target_sources(gs_app PRIVATE
    RulesCommand.cpp
    SignaturesFeature.cpp
)
