target_sources(gs_views PRIVATE
    ExportDialog.cpp
    ExportPreview.cpp
    ReportPainting.cpp
    SaveQuestion.cpp
    ViewPictureDialog.cpp
)
