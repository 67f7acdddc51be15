target_sources(gs_parse_hot PRIVATE
    LogFormats.cpp
    LogScan.cpp
    PrefixedLogs.cpp
)
