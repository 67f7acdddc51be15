#include "core/analysis/traffic/ServiceFaults.h"

#include "core/analysis/containers/Containers.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/traffic/Addresses.h"
#include "core/analysis/traffic/Endpoints.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using enum ServiceFault::Cause;

/// How many pods or workloads that share one label are tried for a Service.
constexpr std::size_t mostCandidates = 32;

/// A label's value without case and punctuation, in which typing most often goes wrong.
std::string plain(std::string_view value)
{
    std::string letters = lowerCase(value);
    std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == '.'; });
    return letters;
}

/// The port of any of the pod's containers that has this number, preferably with this protocol.
Value portNumbered(const Object& pod, std::string_view number, std::string_view protocol)
{
    Value found;
    for (const Value container : servingContainers(pod.spec())) {
        for (const Value port : container["ports"]) {
            if (port["containerPort"].text() == number && (!found || protocolOf(port) == protocol))
                found = port;
        }
    }
    return found;
}

bool anyContainer(const Object& pod, bool (*test)(Value, std::string_view), std::string_view port)
{
    return std::ranges::any_of(servingContainers(pod.spec()), [&](Value container) { return test(container, port); });
}

Value firstPorts(const Object& pod)
{
    for (const Value container : servingContainers(pod.spec())) {
        if (!container["ports"].empty())
            return container["ports"];
    }
    return {};
}

bool offersATarget(const Object& pod, const Object& service)
{
    return std::ranges::any_of(service.spec()["ports"], [&](Value port) {
        const auto number = portOnPod(pod, port);
        return number && portNumbered(pod, std::to_string(*number), protocolOf(port));
    });
}

class Survey {
public:
    explicit Survey(const Cluster& cluster)
        : m_cluster(cluster)
    {
        for (const Object* service : cluster.all(kinds::Service)) {
            for (const Object* pod : podsOfService(cluster, *service)) {
                std::set<std::int64_t>& ports = m_served[pod];
                for (const Value port : service->spec()["ports"])
                    ports.insert(portOnPod(*pod, port).value_or(0));
            }
        }
        for (const Object* pod : cluster.all(kinds::Pod)) {
            if (hasFinished(*pod) || pod->metadata()["labels"].empty())
                continue;
            const ObjectRef workload = workloadOf(cluster, *pod);
            const bool isFirst = m_byWorkload.emplace(Key(pod->ns(), workload.name), pod).second;
            if (!isFirst || m_served.contains(pod))
                continue;
            remember(m_unselected, *pod, pod->metadata()["labels"]);
            if (firstPorts(*pod))
                unserved.emplace(workload, pod);
        }
        for (const Kind kind : {kinds::Deployment, kinds::StatefulSet, kinds::DeploymentConfig}) {
            for (const Object* workload : cluster.all(kind))
                remember(m_workloads, *workload, workload->spec().at("template.metadata.labels"));
        }
    }

    std::optional<ServiceFault> examine(const Object& service) const
    {
        if (service.spec()["selector"].empty() || service.spec()["type"].text() == "ExternalName")
            return std::nullopt;
        if (const Objects pods = podsOfService(m_cluster, service); !pods.empty())
            return examinePorts(service, pods);
        if (const Object* workload = workloadSelectedBy(service)) {
            const Value replicas = workload->spec()["replicas"];
            if (replicas.integer() != 0)
                return std::nullopt;
            return ServiceFault{NoReplicas, &service, workload, service.spec()["selector"], replicas};
        }
        return examineSelector(service);
    }

    std::map<ObjectRef, const Object*> unserved;

private:
    using Key = std::pair<std::string_view, std::string>;
    using ByValue = std::map<Key, Objects>;

    static void remember(ByValue& index, const Object& object, Value labels)
    {
        for (const Value label : labels) {
            if (Objects& alike = index[{object.ns(), plain(label.text())}]; alike.size() < mostCandidates)
                alike.push_back(&object);
        }
    }

    static Objects sharingAValue(const ByValue& index, const Object& service)
    {
        Objects found;
        for (const Value label : service.spec()["selector"]) {
            if (const auto alike = index.find({service.ns(), plain(label.text())}); alike != index.end())
                found.insert(found.end(), alike->second.begin(), alike->second.end());
        }
        return found;
    }

    /// One that wants pods, if there is such a one.
    const Object* workloadSelectedBy(const Object& service) const
    {
        const Object* found = nullptr;
        for (const Object* workload : sharingAValue(m_workloads, service)) {
            if (hasAllLabels(workload->spec().at("template.metadata.labels"), service.spec()["selector"])
                && (!found || workload->spec()["replicas"].integer() != 0))
                found = workload;
        }
        return found;
    }

    /// `named` says that the pod's workload has the Service's name.
    static std::optional<ServiceFault> nearMiss(const Object& service, const Object& pod, bool named)
    {
        // Controllers move these from pod to pod, and at times no pod has them.
        static const Pattern moving(R"((?i)role|leader|primary|master|active|standby|pod-name|pod-index|hash)");
        const Value labels = pod.metadata()["labels"];
        std::vector<Value> missed;
        std::ranges::copy_if(service.spec()["selector"], std::back_inserter(missed), [&](Value wanted) {
            return !labels[wanted.key()] || labels[wanted.key()].text() != wanted.text();
        });
        if (missed.empty() || (missed.size() > 1 && !named) || moving.matches(missed.front().key()))
            return std::nullopt;
        const Value wanted = missed.front();
        Value offered = labels[wanted.key()];
        for (const Value label : labels) {
            if (!offered && label.text() == wanted.text() && !service.spec()["selector"][label.key()])
                offered = label;
        }
        const bool alike
            = offered && (plain(offered.text()) == plain(wanted.text()) || isMistyped(wanted.text(), offered.text()));
        const bool fits = offersATarget(pod, service);
        if (named || (alike && (fits || !firstPorts(pod))) || (!offered && fits))
            return ServiceFault{Selector, &service, &pod, wanted, offered ? offered : labels};
        return std::nullopt;
    }

    std::optional<ServiceFault> examineSelector(const Object& service) const
    {
        const bool lacksEndpoints = bool(statedLackOfEndpoints(m_cluster, service));
        if (!lacksEndpoints
            && (m_cluster.find(kinds::Endpoints, service.ns(), service.name())
                || service.body().at("described.endpoints")))
            return std::nullopt;
        std::optional<ServiceFault> fault;
        if (const auto namesake = m_byWorkload.find({service.ns(), service.name()}); namesake != m_byWorkload.end())
            fault = nearMiss(service, *namesake->second, true);
        for (const Object* pod : sharingAValue(m_unselected, service)) {
            if (!fault)
                fault = nearMiss(service, *pod, false);
        }
        // Where only some pods are shown, one of another workload leaves open whether the Service has its own.
        const bool mayHaveItsOwn = fault && !lacksEndpoints && !m_cluster.listed(kinds::Pod, service.ns())
            && workloadOf(m_cluster, *fault->backend).name != service.name();
        if (mayHaveItsOwn && plain(fault->offered.text()) != plain(fault->wanted.text()))
            return std::nullopt;
        return fault;
    }

    std::optional<ServiceFault> examineName(const Object& service, const Object& pod, Value port) const
    {
        // `describe` need not print the names of ports.
        const bool namesShown = pod.latest().encoding != Encoding::Built
            || std::ranges::any_of(firstPorts(pod), [](Value one) { return bool(one["name"]); });
        if (!namesShown && !(conditionOf(pod, "Ready").isTrue() && statedLackOfEndpoints(m_cluster, service)))
            return std::nullopt;
        for (const Value container : servingContainers(pod.spec())) {
            if (const Value same = declaredPort(container, targetOf(port)))
                return ServiceFault{Protocol, &service, &pod, port, same};
        }
        return ServiceFault{PortName, &service, &pod, port, firstPorts(pod)};
    }

    static std::optional<ServiceFault> examineProtocol(const Object& service, const Object& pod, Value port,
                                                       Value declared)
    {
        static const Pattern stream("http|grpc|tcp|web|sql|redis|mongo");
        const bool hasTwin = std::ranges::any_of(service.spec()["ports"], [&](Value other) {
            return targetOf(other) == targetOf(port) && protocolOf(other) == protocolOf(declared);
        });
        if (protocolOf(declared) == protocolOf(port) || hasTwin)
            return std::nullopt;
        // TCP is also what a port gets whose author named no protocol.
        const bool meant = protocolOf(declared) != "TCP" || anyContainer(pod, isProbed, targetOf(port))
            || stream.matches(concat(port["name"].text(), declared["name"].text()));
        return ServiceFault{Protocol, &service, &pod, port, declared, meant};
    }

    /// A container may listen on ports that it does not declare, so more than that has to speak against the target.
    std::optional<ServiceFault> examineNumber(const Object& service, const Object& pod, Value port) const
    {
        const std::string_view target = targetOf(port);
        if (anyContainer(pod, isProbed, target) || anyContainer(pod, isConfiguredWith, target))
            return std::nullopt;
        const bool named = workloadOf(m_cluster, pod).name == service.name();
        const bool allDeclare = std::ranges::none_of(servingContainers(pod.spec()),
                                                     [](Value container) { return container["ports"].empty(); });
        for (const Value container : servingContainers(pod.spec())) {
            for (const Value declared : container["ports"]) {
                const std::string_view number = declared["containerPort"].text();
                const bool reached = m_served.at(&pod).contains(declared["containerPort"].integer().value_or(0));
                const bool real = isProbed(container, number) || isConfiguredWith(container, number);
                const bool isOnlyWay = !offersATarget(pod, service) && allDeclare;
                if (number == port["port"].text() ? (real && !reached) || isOnlyWay
                                                  : real && isOnlyWay && (named || !reached))
                    return ServiceFault{PortNumber, &service, &pod, port, container["ports"], real};
            }
        }
        return std::nullopt;
    }

    std::optional<ServiceFault> examinePort(const Object& service, const Object& pod, Value port) const
    {
        if (!portOnPod(pod, port))
            return examineName(service, pod, port);
        if (!parseInteger(targetOf(port)))
            return std::nullopt;
        const Value declared = portNumbered(pod, targetOf(port), protocolOf(port));
        return declared ? examineProtocol(service, pod, port, declared) : examineNumber(service, pod, port);
    }

    std::optional<ServiceFault> examinePorts(const Object& service, const Objects& pods) const
    {
        std::optional<ServiceFault> first;
        std::size_t broken = 0;
        for (const Value port : service.spec()["ports"]) {
            // A table does not show where a port leads, and the clients of a headless Service choose for themselves.
            if ((service.latest().partial && !port["targetPort"]) || service.spec()["clusterIP"].text() == "None")
                continue;
            const auto fails = [&](const Object* pod) {
                return !pod->spec()["containers"].empty() && examinePort(service, *pod, port);
            };
            if (!std::ranges::all_of(pods, fails))
                continue;
            ++broken;
            if (!first)
                first = examinePort(service, *pods.front(), port);
        }
        // Charts often list ports for features that are switched off.
        if (first && first->cause == PortName && broken < service.spec()["ports"].size())
            first->certain = false;
        return first;
    }

    const Cluster& m_cluster;
    std::map<const Object*, std::set<std::int64_t>> m_served; // the selected pods, with the ports that are targets
    std::map<Key, const Object*> m_byWorkload;
    ByValue m_unselected;
    ByValue m_workloads;
};

} // namespace

ServiceFaults ServiceFaults::build(const Cluster& cluster)
{
    ServiceFaults faults;
    Survey survey(cluster);
    for (const Object* service : cluster.all(kinds::Service)) {
        if (const auto fault = survey.examine(*service))
            faults.m_faults.emplace(service->ref(), *fault);
    }
    faults.m_unserved = std::move(survey.unserved);
    for (const auto& [service, fault] : faults.m_faults) {
        if (fault.cause == Selector)
            faults.m_unserved.erase(workloadOf(cluster, *fault.backend));
    }
    return faults;
}

const ServiceFault* ServiceFaults::of(const ObjectRef& service) const
{
    const auto found = m_faults.find(service);
    return found == m_faults.end() ? nullptr : &found->second;
}

} // namespace gs
