#pragma once

#include "core/model/Cluster.h"
#include "core/model/logs/LogReader.h"

// The objects that messages and log lines name.

namespace gs {

/// The operators and workloads that a message of the cluster-version operator waits on or complains of.
std::vector<ObjectRef> awaitedIn(std::string_view message);
/// The nodes that an operator's message calls not ready.
std::vector<ObjectRef> nodesCalledNotReady(std::string_view message);
/// The pools that a message of the machine-config operator complains of.
std::vector<ObjectRef> poolsNamedIn(std::string_view message);

/// A webhook that the API server could not call.
struct FailedWebhook {
    std::string name;
    ObjectRef subject; ///< Its configuration if that was collected, else its Service, else only its name.
    ObjectRef service; ///< Empty if it is not known.
};
std::optional<FailedWebhook> failedWebhookIn(const Cluster& cluster, std::string_view message);

/// The latest record in the logs of one namespace's pods, whose names start with `pod`, that `wanted` accepts.
std::optional<LogRecord> lastLogRecord(const Cluster& cluster, std::string_view ns, std::string_view pod,
                                       const std::function<bool(const Log&, const LogRecord&)>& wanted);
/// Calls `visit` for the records in the last megabytes of those logs, where what is still going on shows.
void forRecentLogRecords(const Cluster& cluster, std::string_view ns, std::string_view pod,
                         const std::function<void(const Log&, const LogRecord&)>& visit);

} // namespace gs
