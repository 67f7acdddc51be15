#pragma once

#include "core/model/Cluster.h"

namespace gs::placement {

/// What a pod asks of a node, in the order in which the scheduler tests it. It reports only the first that fails.
enum class Demand : std::uint8_t {
    ClaimExists, ///< This and the next fail for every node alike.
    ClaimBound,
    Uncordoned,
    Healthy, ///< No taint that follows the node's conditions.
    Initialised, ///< By the cloud controller manager.
    Tolerated,
    Selector,
    Affinity,
    HostPort,
    Room,
    VolumeUnshared, ///< Nobody else uses a claim that is for one pod.
    VolumeCount,
    VolumeReach, ///< A bound volume can be used from the node.
    VolumeAvailable, ///< A claim that waits for the pod can get a volume there.
    Spread,
    PodAffinity,
    AntiAffinity,
    OthersAntiAffinity,
    Other,
};

/// A demand that a node does not meet.
struct Obstacle {
    Demand demand = Demand::Other;
    /// The taint, label, resource, port, claim, driver or topology key; for Other, the scheduler's words.
    std::string what;
    Value wanted; ///< The pod's side.
    Value offered; ///< The node's side, or that of `other`.
    const Object* other = nullptr; ///< The pod, claim or volume that is in the way.
    double asked = 0; ///< For Room, in thousandths of the resource's unit.
    std::optional<double> left;
    /// Only the scheduler's message says so. Its Selector stands for an Affinity too, since it has one word for both.
    bool stated = false;
    std::size_t nodes = 1; ///< How many nodes it stands for.
};

using Obstacles = std::vector<Obstacle>;

constexpr std::string_view cordonTaint = "node.kubernetes.io/unschedulable";

/// The demand that a pod fails by not tolerating a taint.
constexpr Demand demandOfTaint(std::string_view taint)
{
    if (taint.starts_with(cordonTaint))
        return Demand::Uncordoned;
    if (taint.starts_with("node.cloudprovider.kubernetes.io/uninitialized"))
        return Demand::Initialised;
    const bool followsHealth
        = taint.starts_with("node.kubernetes.io/") || taint.starts_with("node.cloudprovider.kubernetes.io/");
    return followsHealth ? Demand::Healthy : Demand::Tolerated;
}

/// A state of the node that is not meant to last.
constexpr bool isPassing(Demand demand)
{
    return demand >= Demand::Uncordoned && demand <= Demand::Initialised;
}

/// It is there to keep pods apart, so the nodes that fail it do so by design, and one more node would meet it.
constexpr bool keepsApart(Demand demand)
{
    return demand == Demand::HostPort || demand == Demand::Spread || demand == Demand::AntiAffinity
        || demand == Demand::OthersAntiAffinity;
}

} // namespace gs::placement
