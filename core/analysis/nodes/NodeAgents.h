#pragma once

#include "core/model/Cluster.h"
#include "core/model/Evidence.h"

namespace gs {

enum class AgentRole : std::uint8_t { NetworkPlugin, ServiceProxy };

/// A node on which a DaemonSet that every node needs has no working pod.
struct AgentGap {
    std::string node;
    ObjectRef daemonSet;
    AgentRole role = AgentRole::NetworkPlugin;
    const Object* pod = nullptr; ///< Null if the node has none.
    bool failing = false; ///< A container of the pod is in a back-off or an error, and not just unready.
    std::size_t servedNodes = 0; ///< The other nodes on which it runs.
    Evidence here;
    Evidence elsewhere; ///< Its pod on one of those.
};

/// The pods of the network plug-in and of kube-proxy, node by node. Get it with Cluster::derived().
struct NodeAgents {
    std::vector<AgentGap> gaps; ///< By node, and on each the likeliest cause first.
    std::multimap<std::string, ObjectRef> networkPods; ///< By node, well or not.

    static NodeAgents build(const Cluster& cluster);
    /// The likeliest reason for a node to have no pod network, or null.
    const AgentGap* networkGapOn(std::string_view node) const;
};

} // namespace gs
