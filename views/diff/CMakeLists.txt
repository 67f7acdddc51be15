target_sources(gs_views PRIVATE
    DiffPainter.cpp
    DiffView.cpp
)
