target_sources(gs_analysis PRIVATE
    Alerts.cpp
    EtcdStatus.cpp
    MonitoringAnswers.cpp
    Runbooks.cpp
)
