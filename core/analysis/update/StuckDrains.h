#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// What the machine-config daemon of a degraded node says.
struct DaemonComplaint {
    ObjectRef node;
    std::string text;
    Value source; ///< The node's annotation or, if the node was not collected, its pool's condition.
    ObjectRef reporter; ///< The object that holds `source`.
};
std::vector<DaemonComplaint> daemonComplaints(const Cluster& cluster);
bool isDrainComplaint(std::string_view text);

/// A pod that keeps a node from being drained.
struct DrainBlocker {
    ObjectRef pod;
    bool terminating = false; ///< It was evicted and does not go. Otherwise a budget forbids its eviction.
    const Object* budget = nullptr; ///< Null if none was collected.
    SourceRef logged; ///< The drainer's latest complaint of it. Invalid if the blocker is only inferred.
};

struct StuckDrain {
    ObjectRef node;
    bool givenUp = false; ///< The daemon has marked the node degraded, which takes an hour.
    std::optional<Time> since;
    Value source;
    ObjectRef reporter;
    std::vector<DrainBlocker> blockers;
};

/// The drains that have failed or are overdue. Get it with Cluster::derived().
struct StuckDrains {
    std::vector<StuckDrain> drains;

    static StuckDrains build(const Cluster& cluster);
};

} // namespace gs
