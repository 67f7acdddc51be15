target_sources(gs_core_hot PRIVATE LogFormats.cpp LogLine.cpp LogReader.cpp)
