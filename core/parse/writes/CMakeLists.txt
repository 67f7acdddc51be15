target_sources(gs_parse PRIVATE
    EtcdWatch.cpp
    WriteFormats.cpp
)
target_sources(gs_parse_hot PRIVATE
    AuditLog.cpp
    CutWatch.cpp
    JsonOutline.cpp
    WriteLog.cpp
)
