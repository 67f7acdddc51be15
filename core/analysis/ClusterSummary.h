#pragma once

#include "core/base/Message.h"

namespace gs {

class Cluster;

enum class UpdateState : std::uint8_t { Unknown, Installing, Updating, Settled };

/// What the header of a case says. Text that is not known is empty. Get it with Cluster::derived().
struct ClusterSummary {
    std::string id;
    std::string version; ///< The release that the cluster has, or is moving to.
    std::string previousVersion; ///< While it is updating, the last release that it completed.
    std::string platform;
    UpdateState state = UpdateState::Unknown;
    bool nodesUpdating = false; ///< The control plane has settled, but the pools have not.
    std::optional<Time> capturedAt;

    static ClusterSummary build(const Cluster& cluster);
    /// "Updating from 4.20.2", and so on; empty if the state is unknown.
    Message stateInWords() const;
};

} // namespace gs
