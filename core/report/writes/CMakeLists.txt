target_sources(gs_report_hot PRIVATE
    WritesJson.cpp
    WritesQuery.cpp
    WritesText.cpp
)
