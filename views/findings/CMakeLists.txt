target_sources(gs_views PRIVATE
    ChainStrip.cpp
    FindingList.cpp
    FindingsPage.cpp
    ReportHtml.cpp
    ReportView.cpp
)
