target_sources(gs_app PRIVATE
    CommandLine.cpp
    Help.cpp
    Invocation.cpp
    RememberedRun.cpp
    StandardOutput.cpp
)
