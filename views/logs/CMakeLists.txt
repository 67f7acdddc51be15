target_sources(gs_views PRIVATE
    DensityStrip.cpp
    LogChooser.cpp
    LogFilterBar.cpp
    LogPane.cpp
    LogPaneLayout.cpp
    LogRowCache.cpp
    LogRowPainter.cpp
    LogViewer.cpp
    LogsPage.cpp
    PatternTable.cpp
)
