target_sources(gs_core PRIVATE CsvFlapping.cpp HotLoop.cpp NoOpWrites.cpp TimestampLoop.cpp WriteRules.cpp)
