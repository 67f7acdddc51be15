target_sources(gs_analysis PRIVATE
    Mentions.cpp
    Placement.cpp
    Relations.cpp
)
