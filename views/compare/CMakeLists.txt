target_sources(gs_views PRIVATE
    ComparePage.cpp
    ComparisonView.cpp
)
