#pragma once

#include "core/model/Cluster.h"
#include "core/model/Evidence.h"

namespace gs {

enum class NodeFaultType : std::uint8_t {
    Unexplained,
    KubeletSilent,
    RuntimeDown,
    /// It is up, but the kubelet cannot list its containers in time.
    RuntimeHung,
    NetworkPlugin,
    ShuttingDown,
    DiskPressure,
    MemoryPressure,
    PidPressure,
};

struct NodeFault {
    ObjectRef node; ///< It need not have been collected: events can be all that shows it.
    NodeFaultType type = NodeFaultType::Unexplained;
    bool down = false; ///< The node is not ready.
    bool inferred = false; ///< No condition of the node says so.
    std::optional<Time> since;
    std::vector<Evidence> evidence;
};

/// What is wrong with each node, by name. A condition overrules events, and an event an earlier one.
/// Get it with Cluster::derived().
struct NodeFaults {
    std::vector<NodeFault> all;

    static NodeFaults build(const Cluster& cluster);
};

/// The type of the condition that is true for such a fault; empty if there is none.
std::string_view conditionTypeOf(NodeFaultType type);

} // namespace gs
