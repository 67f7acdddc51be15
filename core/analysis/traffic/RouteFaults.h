#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// Why a Route does not get as far as its Service's endpoints.
struct RouteFault {
    enum class Cause : std::uint8_t { Rejected, NoService, NoPort };

    Cause cause = Cause::Rejected;
    const Object* route = nullptr;
    Value wanted; ///< The router's condition, the Service's name or the target port.
    const Object* other = nullptr; ///< The older Route that holds the host, or the Service that lacks the port.
};

/// Get it with Cluster::derived().
struct RouteFaults {
    std::vector<RouteFault> all;
    /// By Service, a Route that sends traffic to it.
    std::map<ObjectRef, const Object*> routed;

    static RouteFaults build(const Cluster& cluster);
};

} // namespace gs
