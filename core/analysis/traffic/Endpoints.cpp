#include "core/analysis/traffic/Endpoints.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/relations/PodsByLabel.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

Objects podsOfService(const Cluster& cluster, const Object& service)
{
    const Value selector = service.spec()["selector"];
    if (selector.empty() || service.spec()["type"].text() == "ExternalName")
        return {};
    Objects pods = cluster.derived<PodsByLabel>().with(service.ns(), selector);
    std::erase_if(pods, [](const Object* pod) { return hasFinished(*pod); });
    return pods;
}

std::string_view targetOf(Value servicePort)
{
    return servicePort[servicePort["targetPort"] ? "targetPort" : "port"].text();
}

std::optional<std::int64_t> portOnPod(const Object& pod, Value servicePort)
{
    const std::string_view target = targetOf(servicePort);
    if (const auto number = parseInteger(target))
        return number;
    for (const Value container : servingContainers(pod.spec())) {
        if (const Value port = declaredPort(container, target); port && protocolOf(port) == protocolOf(servicePort))
            return port["containerPort"].integer();
    }
    return std::nullopt;
}

std::vector<Endpoint> endpointsOf(const Cluster& cluster, const Object& service)
{
    const bool publishesAll = service.spec()["publishNotReadyAddresses"].isTrue();
    std::vector<Endpoint> endpoints;
    for (const Object* pod : podsOfService(cluster, service)) {
        if (!pod->status()["podIP"] || (pod->metadata()["deletionTimestamp"] && !publishesAll))
            continue;
        const bool ready = publishesAll || conditionOf(*pod, "Ready").isTrue();
        for (const Value servicePort : service.spec()["ports"]) {
            if (const auto port = portOnPod(*pod, servicePort))
                endpoints.push_back({pod, servicePort, *port, ready});
        }
    }
    return endpoints;
}

bool isKnownMissing(const Cluster& cluster, const ObjectRef& service)
{
    return !service.ns.empty() && !cluster.find(service) && cluster.listed(kinds::Service, service.ns);
}

Value statedLackOfEndpoints(const Cluster& cluster, const Object& service)
{
    if (const Object* listed = cluster.find(kinds::Endpoints, service.ns(), service.name())) {
        const Value subsets = listed->body()["subsets"];
        return !subsets.empty() ? Value() : subsets ? subsets : listed->metadata()["name"];
    }
    // `describe` prints an address without its port where the port is not found.
    const Value described = service.body().at("described.endpoints");
    const bool none = std::ranges::all_of(described, [](Value port) {
        return std::ranges::none_of(port["addresses"], [](Value address) { return contains(address.text(), ":"); });
    });
    return none ? described.item(0) : Value();
}

} // namespace gs
