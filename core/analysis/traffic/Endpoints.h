#pragma once

#include "core/model/Cluster.h"

// From a Service to the ports of its pods, as the endpoints controller goes.

namespace gs {

struct Endpoint {
    const Object* pod = nullptr;
    Value servicePort;
    std::int64_t port = 0;
    bool ready = false;
};

/// The pods that a Service selects and that have not ended.
Objects podsOfService(const Cluster& cluster, const Object& service);
/// The number or name that a Service's port leads to.
std::string_view targetOf(Value servicePort);
/// The number of that port on one pod. Nothing if the pod has no port of that name and protocol.
std::optional<std::int64_t> portOnPod(const Object& pod, Value servicePort);
/// What the controller lists for a Service, worked out from the pods.
std::vector<Endpoint> endpointsOf(const Cluster& cluster, const Object& service);
/// Whether a whole list of Services shows that there is no such Service.
bool isKnownMissing(const Cluster& cluster, const ObjectRef& service);
/// What shows that the controller itself lists no address: the Endpoints object, or a line of `describe`.
Value statedLackOfEndpoints(const Cluster& cluster, const Object& service);

} // namespace gs
