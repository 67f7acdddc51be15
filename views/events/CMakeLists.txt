target_sources(gs_views PRIVATE
    EventColumns.cpp
    EventsPage.cpp
)
