#pragma once

#include "core/model/Snapshot.h"

namespace gs {

/// Gives the logs of log bundles and sosreports what only the files beside them say: a container's pod and name,
/// whether it has been replaced, and a time from which a journal's lines get their year.
void completeHostLogs(const Cluster& cluster, std::vector<Log>& logs);

} // namespace gs
