target_sources(gs_app PRIVATE
    Language.cpp
    LanguageFeature.cpp
)
