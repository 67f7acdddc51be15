target_sources(gs_views PRIVATE
    Notebook.cpp
    NotesPage.cpp
)
