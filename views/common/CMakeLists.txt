target_sources(gs_views PRIVATE
    Background.cpp
    EmptyState.cpp
    Filters.cpp
    Page.cpp
    SafeText.cpp
    Table.cpp
    TableActions.cpp
    Theme.cpp
    TimeHistogram.cpp
    Workspace.cpp
)
