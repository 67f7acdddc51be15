target_sources(gs_core PRIVATE Alerts.cpp EtcdStatus.cpp MonitoringAnswers.cpp)
