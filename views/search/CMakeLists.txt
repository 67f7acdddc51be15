target_sources(gs_views PRIVATE
    HitModel.cpp
    PatternControls.cpp
    SearchPage.cpp
)
