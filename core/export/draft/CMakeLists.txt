target_sources(gs_export PRIVATE
    BugDraft.cpp
    CaseReport.cpp
    Component.cpp
    Impact.cpp
    Markup.cpp
)
