target_sources(gs_core PRIVATE EtcdWatch.cpp WriteFormats.cpp)
target_sources(gs_core_hot PRIVATE AuditLog.cpp CutWatch.cpp JsonOutline.cpp WriteLog.cpp)
