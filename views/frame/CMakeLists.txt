target_sources(gs_views PRIVATE
    CaseHeader.cpp
    LoadProgress.cpp
    Notice.cpp
    SideBar.cpp
    StartPage.cpp
)
