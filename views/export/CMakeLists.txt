target_sources(gs_views PRIVATE
    DraftForm.cpp
    ExportDialog.cpp
    ExportPreview.cpp
    ReportPainting.cpp
    SaveQuestion.cpp
    ViewPictureDialog.cpp
)
