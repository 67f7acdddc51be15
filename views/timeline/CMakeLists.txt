target_sources(gs_views PRIVATE
    TimeScale.cpp
    TimelineLayout.cpp
    TimelinePage.cpp
    TimelinePainter.cpp
    TimelineTables.cpp
    TimelineView.cpp
    TimelineViewInput.cpp
    TrackPainter.cpp
)
