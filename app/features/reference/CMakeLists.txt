target_sources(gs_app PRIVATE
    Completions.cpp
    ManPage.cpp
    ReferenceFeature.cpp
)
