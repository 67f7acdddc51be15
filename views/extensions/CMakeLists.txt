target_sources(gs_views PRIVATE
    CatalogPanel.cpp
    ExtensionsPage.cpp
    GraphCanvas.cpp
    GraphPainter.cpp
    GraphPane.cpp
    RevisionsPanel.cpp
)
