target_sources(gs_views PRIVATE
    OriginalsTree.cpp
    PhaseStrip.cpp
    WriteInspector.cpp
    WritesPage.cpp
    WriteTexts.cpp
)
