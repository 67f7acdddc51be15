#pragma once

#include "core/model/FileIndex.h"

namespace gs {

enum class MonitoringRole : std::uint8_t {
    Alerts, ///< Prometheus's rules or alerts, or Alertmanager's alerts.
    EtcdMembers,
    EtcdEndpoints,
    EtcdHealth,
    EtcdAlarms,
    EtcdObjectCounts,
};

/// A JSON answer of Prometheus, Alertmanager or etcdctl. It is parsed when an analysis asks for it.
struct MonitoringFile : Records {
    MonitoringRole role = MonitoringRole::Alerts;
    FileId file = FileId::None;
};

} // namespace gs
