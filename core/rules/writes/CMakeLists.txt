target_sources(gs_rules PRIVATE
    CsvFlapping.cpp
    HotLoop.cpp
    NoOpWrites.cpp
    TimestampLoop.cpp
    WriteRules.cpp
)
