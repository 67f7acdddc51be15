target_sources(gs_core PRIVATE EtcdWatch.cpp WriteFormats.cpp)
target_sources(gs_core_hot PRIVATE AuditLog.cpp JsonOutline.cpp WriteLog.cpp)
