#pragma once

#include "core/analysis/sync/CvoLine.h"
#include "core/model/Cluster.h"
#include "core/model/Condition.h"

namespace gs {

/// The condition in which ClusterVersion says that a release could not be retrieved: ReleaseAccepted or, in releases
/// that lack it, Failing. Empty if there is none.
Condition retrievalFailureOf(const Cluster& cluster);

/// The Jobs and Pods that download releases, oldest first.
Objects retrievalWorkloads(const Cluster& cluster);

} // namespace gs
