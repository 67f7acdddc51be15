#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// Why a Service leads nowhere, although its pods are well or it was meant to have some.
struct ServiceFault {
    enum class Cause : std::uint8_t {
        Selector, ///< It just misses a pod that it was meant for.
        PortName, ///< No pod has a port of that name.
        PortNumber,
        Protocol,
        NoReplicas, ///< The workload that it selects is scaled to zero.
    };

    Cause cause = Cause::Selector;
    const Object* service = nullptr;
    const Object* backend = nullptr; ///< A pod, or with NoReplicas the workload.
    Value wanted; ///< The Service's side: a member of its selector, one of its ports, or the whole selector.
    Value offered; ///< The backend's side: a label or all of them, a port or all of a container's, or the replicas.
    /// The Service has no other port that works, and nothing suggests that the pod declares less than it serves.
    bool certain = true;
};

/// Get it with Cluster::derived().
class ServiceFaults {
public:
    static ServiceFaults build(const Cluster& cluster);

    const std::map<ObjectRef, ServiceFault>& all() const { return m_faults; }
    /// Null if none is known.
    const ServiceFault* of(const ObjectRef& service) const;
    /// By workload, one of its pods that declares a port and that no Service selects.
    const std::map<ObjectRef, const Object*>& unserved() const { return m_unserved; }

private:
    std::map<ObjectRef, ServiceFault> m_faults;
    std::map<ObjectRef, const Object*> m_unserved;
};

} // namespace gs
