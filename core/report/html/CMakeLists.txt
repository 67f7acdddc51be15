target_sources(gs_core PRIVATE HtmlReport.cpp)
