target_sources(gs_report PRIVATE
    RevisionsDot.cpp
    RevisionsJson.cpp
    RevisionsText.cpp
)
