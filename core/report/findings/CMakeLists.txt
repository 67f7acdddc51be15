target_sources(gs_report PRIVATE
    AlertReport.cpp
    FindingsJson.cpp
    FindingsText.cpp
    Overview.cpp
    RulesReport.cpp
    SignaturePage.cpp
    Story.cpp
    UpdateReport.cpp
)
