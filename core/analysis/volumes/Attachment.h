#pragma once

#include "core/analysis/volumes/Claims.h"

namespace gs::volumes {

/// Why a bound volume does not reach the node of a pod that has been placed.
struct Blockage {
    enum class Reason : std::uint8_t {
        HeldElsewhere, ///< It attaches to one node at a time, and another has it.
        DriverMissing, ///< Its CSI driver has not registered on the node.
        AttachFails,
    };

    Reason reason;
    const Object* claim = nullptr;
    Value wanted; ///< The access modes, or the driver's name.
    Value found; ///< The other node's name, the node's drivers or the attachment's error.
    const Object* witness = nullptr; ///< What `found` is a part of.
    const Object* holder = nullptr; ///< The pod that uses it on the other node, if any does.
};

/// For a pod whose containers have not been created. Many volumes need no attaching and can be mounted on several nodes
/// whatever their mode, so without a VolumeAttachment it takes `refusalSaid`, a Multi-Attach event, to tell.
std::optional<Blockage> blockageOf(const Cluster& cluster, const Object& pod, bool refusalSaid);

} // namespace gs::volumes
