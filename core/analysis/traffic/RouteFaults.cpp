#include "core/analysis/traffic/RouteFaults.h"

#include "core/analysis/traffic/Endpoints.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

/// The refusal of one router, unless another admits the route.
Condition rejectionOf(const Object& route)
{
    Condition rejection;
    for (const Value ingress : route.status()["ingress"]) {
        const Condition admitted = conditionIn(ingress, "Admitted");
        if (admitted.isTrue())
            return {};
        if (admitted.isFalse())
            rejection = admitted;
    }
    return rejection;
}

/// The router looks a number up among the ports of the pods, and a name among those of the Service.
bool lacksPort(const Object& service, std::string_view wanted)
{
    const Value ports = service.spec()["ports"];
    if (wanted.empty() || contains(wanted, "<") || ports.empty() || service.spec()["selector"].empty())
        return false;
    return std::ranges::none_of(ports, [&](Value port) {
        if (service.latest().partial && !port["targetPort"])
            return true;
        return parseInteger(wanted) ? targetOf(port) == wanted || !parseInteger(targetOf(port))
                                    : port["name"].text() == wanted;
    });
}

} // namespace

RouteFaults RouteFaults::build(const Cluster& cluster)
{
    RouteFaults faults;
    const Objects routes = cluster.all(kinds::Route);
    std::map<std::string_view, const Object*> holders;
    for (const Object* route : routes) {
        if (route->spec()["host"] && !rejectionOf(*route))
            holders.emplace(route->spec()["host"].text(), route);
    }
    for (const Object* route : routes) {
        const Value spec = route->spec();
        if (const Condition rejection = rejectionOf(*route)) {
            const auto holder = holders.find(spec["host"].text());
            const bool claimed = rejection.reason == "HostAlreadyClaimed" && holder != holders.end();
            faults.all.push_back(
                {RouteFault::Cause::Rejected, route, rejection.value, claimed ? holder->second : nullptr});
            continue;
        }
        const Value name = spec.at("to.name");
        if (!name || spec.at("to.weight").integer() == 0)
            continue;
        const Value port = spec.at("port.targetPort");
        if (const Object* service = cluster.find(kinds::Service, route->ns(), name.text())) {
            faults.routed.emplace(service->ref(), route);
            if (lacksPort(*service, port.text()))
                faults.all.push_back({RouteFault::Cause::NoPort, route, port, service});
        } else if (isKnownMissing(cluster, ObjectRef::of(kinds::Service, route->ns(), name.text()))) {
            faults.all.push_back({RouteFault::Cause::NoService, route, name});
        }
    }
    return faults;
}

} // namespace gs
