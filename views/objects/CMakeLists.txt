target_sources(gs_views PRIVATE
    ConfigPanel.cpp
    FileBrowser.cpp
    ObjectDetail.cpp
    ObjectDetailTables.cpp
    ObjectList.cpp
    ObjectsPage.cpp
    TextViewer.cpp
    VersionsPanel.cpp
    YamlHighlighter.cpp
)
