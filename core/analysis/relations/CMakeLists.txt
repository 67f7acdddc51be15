target_sources(gs_analysis PRIVATE
    LastWords.cpp
    Mentions.cpp
    Placement.cpp
    PodsByLabel.cpp
    Relations.cpp
)
