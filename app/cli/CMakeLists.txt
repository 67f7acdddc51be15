target_sources(gs_app PRIVATE CommandLine.cpp Invocation.cpp)
