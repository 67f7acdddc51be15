#include "core/analysis/traffic/RouteFaults.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

namespace gs::platform {

namespace {

/// Manifests are applied in any order, so a Route can be a little older than its Service.
constexpr auto serviceGrace = 2min;

void nameRejection(const RouteFault& fault, Finding& finding)
{
    const Condition admitted = Condition::of(fault.wanted);
    const std::string route = finding.subject.qualifiedName();
    finding.since = admitted.since;
    finding.evidence = {Evidence::of(admitted, finding.subject)};
    finding.detail = Message::verbatim(excerpt(admitted.message));
    if (admitted.reason != "HostAlreadyClaimed") {
        finding.title = (admitted.reason == "ExtendedValidationFailed"
                             ? Message::tr("The router rejects Route %1: its certificate or key is not valid (%2)")
                             : Message::tr("The router rejects Route %1 (%2)"))
                            .arg(route)
                            .arg(admitted.reason);
        finding.remedy = Message::tr("Correct what the router's message names. It looks at the Route again by itself.");
        return;
    }
    finding.title
        = Message::tr("The router rejects Route %1: %2 already holds its host")
              .arg(route)
              .arg(fault.other ? Message::verbatim(fault.other->ref().display()) : Message::tr("an older Route"));
    finding.remedy = Message::tr("Give one of the two Routes another host.");
    if (fault.other)
        finding.evidence.push_back(
            Evidence::of(fault.other->spec()["host"], fault.other->ref(), Message::tr("What is there")));
}

void check(const Cluster& cluster, Report& report)
{
    if (collected(cluster, report, kinds::Route).empty())
        return;
    for (const RouteFault& fault : cluster.derived<RouteFaults>().all) {
        const ObjectRef& route = fault.route->ref();
        Finding finding{.severity = afterGrace(cluster, std::nullopt, 0min),
                        .detail
                        = Message::tr("The router answers its requests with 503, \"Application is not available\"."),
                        .subject = route,
                        .evidence = {Evidence::of(fault.wanted, route, Message::tr("What the Route looks for"))}};
        if (fault.cause == RouteFault::Cause::Rejected) {
            nameRejection(fault, finding);
        } else if (fault.cause == RouteFault::Cause::NoService) {
            finding.severity = afterGrace(cluster, fault.route->created(), serviceGrace);
            finding.title = Message::tr("Route %1 leads to Service %2, which does not exist")
                                .arg(route.qualifiedName())
                                .arg(fault.wanted.text());
            finding.remedy = Message::tr("Create the Service, or correct spec.to.name of the Route.");
            finding.suspects = {ObjectRef::of(kinds::Service, route.ns, fault.wanted.text())};
        } else {
            finding.title = Message::tr("Route %1 asks for port %2, to which Service %3 does not lead")
                                .arg(route.qualifiedName())
                                .arg(fault.wanted.text())
                                .arg(fault.other->name());
            finding.evidence.push_back(
                Evidence::of(fault.other->spec()["ports"], fault.other->ref(), Message::tr("What is there")));
            finding.remedy = Message::tr(
                "Set the Route's targetPort to the name of a Service port, or to the number of a pod's port.");
        }
        report.add(std::move(finding));
    }
}

} // namespace

Rule routeRule()
{
    return {"route-broken", Message::tr("A Route is rejected, or names no Service or port"), needs(kinds::Route), check,
            Insight::Computed};
}

} // namespace gs::platform
