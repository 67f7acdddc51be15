target_sources(gs_app PRIVATE
    CaseFileFeature.cpp
    CaseKeeper.cpp
    CaseOpener.cpp
    RecoveryCopy.cpp
)
