target_sources(gs_export PRIVATE HtmlReport.cpp)
