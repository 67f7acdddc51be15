#pragma once

#include "core/base/Message.h"
#include "core/model/Cluster.h"

namespace gs {

/// Worst first, as they are listed.
enum class NodeAssessment : std::uint8_t { Degraded, Unavailable, Progressing, Excluded, Outdated, Completed };
enum class NodePhase : std::uint8_t { Draining, Updating, Rebooting, Paused, Pending, Updated };
enum class PoolAssessment : std::uint8_t { Empty, Pending, Progressing, Excluded, Degraded, Completed };

struct NodeProgress {
    const Object* node = nullptr;
    NodeAssessment assessment = NodeAssessment::Outdated;
    NodePhase phase = NodePhase::Pending;
    std::string version; ///< Empty if its MachineConfig was not collected.
    bool available = true;
    Message message; ///< Why it is degraded or unavailable.
};

struct PoolProgress {
    const Object* pool = nullptr;
    PoolAssessment assessment = PoolAssessment::Empty;
    std::vector<NodeProgress> nodes;
    int updated = 0;
    int available = 0;
    int progressing = 0;
    int draining = 0;
    int degraded = 0;
};

/// What nodes are measured against.
struct UpdateTarget {
    std::string version;
    /// The version stays and only the release image changes, as in a move to the multi-architecture payload.
    bool sameVersion = false;
    /// The machine-config operator has begun, so the pools point at the new configuration.
    bool poolsRetargeted = false;
};

/// Every pool with its nodes: master, worker, then the others. Empty if the nodes were not collected.
std::vector<PoolProgress> progressOfPools(const Cluster& cluster, const UpdateTarget& target);

// The English words are those of `oc adm upgrade status`.
Message inWords(NodeAssessment assessment);
Message inWords(NodePhase phase);
Message inWords(PoolAssessment assessment);

} // namespace gs
