target_sources(gs_views PRIVATE
    Background.cpp EmptyState.cpp Page.cpp SafeText.cpp Table.cpp Theme.cpp TimeHistogram.cpp Workspace.cpp)
