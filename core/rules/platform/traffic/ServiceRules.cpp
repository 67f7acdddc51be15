// Services that lead nowhere.

#include "core/analysis/containers/Containers.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/traffic/Addresses.h"
#include "core/analysis/traffic/Endpoints.h"
#include "core/analysis/traffic/RouteFaults.h"
#include "core/analysis/traffic/ServiceFaults.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

#include <algorithm>

namespace gs::platform {

namespace {

using enum ServiceFault::Cause;

/// A webhook or an APIService leads to it.
bool isCalledByApiServer(const Cluster& cluster, const ObjectRef& service)
{
    return std::ranges::count(cluster.derived<Relations>().to(service), RelationType::BackedBy, &Relation::type) > 0;
}

/// The platform and many operators ship Services, mostly for metrics, that lead nowhere and that nothing uses.
bool matters(const Cluster& cluster, const Object& service)
{
    const bool shipped = service.ns().starts_with("openshift-") || service.ns().starts_with("kube-")
        || contains(service.name(), "metrics") || !service.label("olm.managed").empty();
    return !shipped || isPicked(cluster, service) || isCalledByApiServer(cluster, service.ref())
        || cluster.derived<RouteFaults>().routed.contains(service.ref())
        || cluster.derived<Addresses>().naming(service.ref());
}

Finding bothSides(const Cluster& cluster, const ServiceFault& fault)
{
    const ObjectRef& service = fault.service->ref();
    Finding finding{.severity = afterGrace(cluster, std::nullopt, 0min),
                    .certainty = Certainty::Inferred,
                    .subject = service,
                    .evidence = {Evidence::of(fault.wanted, service, Message::tr("What the Service looks for")),
                                 Evidence::of(fault.offered, fault.backend->ref(), Message::tr("What is there")),
                                 Evidence::of(statedLackOfEndpoints(cluster, *fault.service), service,
                                              Message::tr("It has no endpoints"))},
                    .facts = {{"backend", fault.backend->ref().display()}},
                    .chain = {service}};
    const auto& routed = cluster.derived<RouteFaults>().routed;
    if (const auto route = routed.find(service); route != routed.end())
        finding.chain.insert(finding.chain.begin(), route->second->ref());
    return finding;
}

std::vector<const ServiceFault*> faultsIn(const Cluster& cluster, Report& report,
                                          const std::set<ServiceFault::Cause>& causes)
{
    std::vector<const ServiceFault*> faults;
    if (collected(cluster, report, kinds::Service).empty())
        return faults;
    collected(cluster, report, causes.contains(NoReplicas) ? kinds::Deployment : kinds::Pod);
    for (const auto& [service, fault] : cluster.derived<ServiceFaults>().all()) {
        if (causes.contains(fault.cause) && matters(cluster, *fault.service))
            faults.push_back(&fault);
    }
    return faults;
}

std::string labelInWords(Value label)
{
    return concat(label.key(), "=", label.text());
}

void checkSelectors(const Cluster& cluster, Report& report)
{
    for (const ServiceFault* fault : faultsIn(cluster, report, {Selector})) {
        Finding finding = bothSides(cluster, *fault);
        const bool lacks = fault->offered.isMap();
        finding.title = (lacks ? Message::tr("Service %1 selects %2, a label that the pods of %3 lack")
                               : Message::tr("Service %1 selects %2, but the pods of %3 have %4"))
                            .arg(finding.subject.qualifiedName())
                            .arg(labelInWords(fault->wanted))
                            .arg(workloadOf(cluster, *fault->backend).display());
        if (!lacks)
            finding.title = std::move(finding.title).arg(labelInWords(fault->offered));
        finding.detail = Message::tr("It has no endpoints, so every connection to it fails.");
        finding.remedy = Message::tr("Correct the Service's selector, or add the label to the pod template.");
        report.add(std::move(finding));
    }
}

Message portTitle(const ServiceFault& fault)
{
    const std::string service = fault.service->ref().qualifiedName();
    const std::string_view target = targetOf(fault.wanted);
    if (fault.cause == PortName)
        return Message::tr("Service %1 sends to a port named %2, which its pods do not have").arg(service).arg(target);
    if (fault.cause == Protocol) {
        return Message::tr("Service %1 forwards the protocol %2 to port %3, where its pods take %4")
            .arg(service)
            .arg(protocolOf(fault.wanted))
            .arg(target)
            .arg(protocolOf(fault.offered));
    }
    std::vector<std::string> ports;
    for (const Value port : fault.offered)
        ports.push_back(port["containerPort"].string());
    return Message::tr("Service %1 sends to port %2, but its pods listen on %3")
        .arg(service)
        .arg(target)
        .arg(someOf(ports));
}

void checkPorts(const Cluster& cluster, Report& report)
{
    for (const ServiceFault* fault : faultsIn(cluster, report, {PortName, PortNumber, Protocol})) {
        Finding finding = bothSides(cluster, *fault);
        if (!fault->certain && !(fault->cause != PortName && isPicked(cluster, *fault->service))) {
            finding.severity = Severity::Info;
            finding.role = ChainRole::Aside;
        }
        finding.title = portTitle(*fault);
        finding.detail = Message::tr("Connections to its port %1 fail, although the pods may be ready.")
                             .arg(fault->wanted["port"].text());
        finding.remedy
            = Message::tr("Give the Service's port the targetPort and protocol on which the container listens.");
        finding.facts.push_back({"problem", std::string(fault->cause == Protocol ? "protocol" : "port")});
        report.add(std::move(finding));
    }
}

/// Idling and autoscalers bring the pods back when traffic comes.
bool wakesUp(const Object& workload, const Object& service)
{
    return !service.annotation("idling.alpha.openshift.io/idled-at").empty()
        || !workload.annotation("idling.alpha.openshift.io/idled-at").empty()
        || !workload.label("serving.knative.dev/revision").empty();
}

void checkReplicas(const Cluster& cluster, Report& report)
{
    std::map<ObjectRef, Finding> findings;
    for (const ServiceFault* fault : faultsIn(cluster, report, {NoReplicas})) {
        const Object& workload = *fault->backend;
        const ObjectRef& service = fault->service->ref();
        if (wakesUp(workload, *fault->service))
            continue;
        Finding finding = bothSides(cluster, *fault);
        const Address* address = cluster.derived<Addresses>().naming(service);
        if (address)
            finding.evidence.push_back(Evidence::of(address->value, address->pod->ref(), Message::tr("What needs it")));
        // An operator that scales its workload down means it. A webhook or APIService that suffers raises the level.
        if (!workload.metadata()["ownerReferences"].empty() || (!address && !isPicked(cluster, workload)))
            finding.severity = Severity::Info;
        finding.subject = workload.ref();
        finding.role = ChainRole::Aside;
        finding.chain.push_back(workload.ref());
        finding.title = Message::tr("%1 is scaled to zero, so Service %2 has no pods")
                            .arg(workload.ref().display())
                            .arg(service.name);
        finding.remedy = Message::tr("Scale it up again, unless it is meant to be off.");
        finding.nextStep
            = Message::tr("Ask who scaled it down: its managedFields name the last writer of spec.replicas.");
        Finding& kept = findings.try_emplace(workload.ref(), finding).first->second;
        kept.severity = std::max(kept.severity, finding.severity);
        if (finding.severity != Severity::Info || isCalledByApiServer(cluster, service))
            kept.role = ChainRole::Link;
        kept.alsoAbout.push_back(service);
    }
    for (auto& [workload, finding] : findings)
        report.add(std::move(finding));
}

} // namespace

std::vector<Rule> serviceRules()
{
    const Message services = needs(kinds::Service);
    return {{"service-selector-mismatch", Message::tr("A Service's selector just misses its pods"), services,
             checkSelectors, Insight::Computed},
            {"service-port-mismatch", Message::tr("A Service has the wrong target port or protocol"), services,
             checkPorts, Insight::Computed},
            {"service-scaled-to-zero", Message::tr("The workload behind a Service has no replicas"), services,
             checkReplicas, Insight::Computed}};
}

} // namespace gs::platform
