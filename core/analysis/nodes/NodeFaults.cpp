#include "core/analysis/nodes/NodeFaults.h"

#include "core/analysis/Events.h"
#include "core/analysis/nodes/NodeAgents.h"
#include "core/analysis/relations/Placement.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/StatedAge.h"

#include <algorithm>

namespace gs {

namespace {

using enum NodeFaultType;

struct Pressure {
    NodeFaultType type;
    std::string_view condition;
    std::string_view began; ///< The reasons of the events.
    std::string_view ended;
    std::string_view resource; ///< What the eviction manager then reclaims.
};

constexpr std::array pressures{
    Pressure{DiskPressure, "DiskPressure", "NodeHasDiskPressure", "NodeHasNoDiskPressure", "ephemeral-storage"},
    Pressure{MemoryPressure, "MemoryPressure", "NodeHasInsufficientMemory", "NodeHasSufficientMemory", "memory"},
    Pressure{PidPressure, "PIDPressure", "NodeHasInsufficientPID", "NodeHasSufficientPID", "pids"}};

/// The kubelet lists all its complaints, and the earlier of these brings the later ones about.
NodeFaultType typeInWords(std::string_view message)
{
    static const Pattern runtime(
        R"(container runtime is down|RuntimeReady=false|dial unix \S*(?:crio|containerd|docker|cri-dockerd)\.sock)");
    static const Pattern network(R"((?i)NetworkReady=false|NetworkPluginNotReady|no CNI configuration)");
    return contains(message, "node is shutting down")                                            ? ShuttingDown
        : runtime.matches(message)                                                               ? RuntimeDown
        : contains(message, "PLEG is not healthy") && !contains(message, "yet to be successful") ? RuntimeHung
        : network.matches(message)                                                               ? NetworkPlugin
                                                                                                 : Unexplained;
}

/// The events about one node.
class NodeEvents {
public:
    void add(const Cluster& cluster, const Event& event)
    {
        const auto age = event.last ? cluster.age(event.last) : paste::statedAge(event.object->metadata());
        m_byAge.emplace(age.value_or(Duration()), event);
    }

    /// The newest event that `shows` a fault, unless one with the reason `ended` is as new.
    template <typename Shows>
    const Event* standing(Shows shows, std::string_view ended) const
    {
        const auto end = std::ranges::find(m_byAge, ended, [](const auto& entry) { return entry.second.reason; });
        for (const auto& [age, event] : m_byAge) {
            if ((end == m_byAge.end() || age < end->first) && shows(event))
                return &event;
        }
        return nullptr;
    }

    const Event* latest(std::string_view reason, std::string_view ended) const
    {
        return standing([&](const Event& event) { return event.reason == reason; }, ended);
    }

private:
    std::multimap<Duration, Event> m_byAge;
};

void cite(NodeFault& fault, const Event& event)
{
    fault.evidence.push_back(Evidence::of(event.messageValue, fault.node, Message::tr("Event %1").arg(event.reason)));
}

std::optional<NodeFault> pressureOn(const ObjectRef& ref, const Object* node, const NodeEvents& events)
{
    for (const Pressure& pressure : pressures) {
        NodeFault fault{.node = ref, .type = pressure.type};
        const Condition condition = node ? conditionOf(*node, pressure.condition) : Condition();
        if (condition.isTrue()) {
            fault.since = condition.since;
            fault.evidence = {Evidence::of(condition, ref)};
        } else if (const Event* began = condition ? nullptr : events.latest(pressure.began, pressure.ended)) {
            fault.inferred = true;
            fault.since = began->last;
            cite(fault, *began);
        } else {
            continue;
        }
        const auto reclaims = [&](const Event& event) {
            return (event.reason == "EvictionThresholdMet" && contains(event.message, pressure.resource))
                || (event.reason == "FreeDiskSpaceFailed" && pressure.type == DiskPressure);
        };
        if (const Event* event = events.standing(reclaims, pressure.ended))
            cite(fault, *event);
        return fault;
    }
    return std::nullopt;
}

/// For a node of which a table or an event says only that it is not ready.
void inferCause(const Cluster& cluster, const Object* node, const NodeEvents& events, NodeFault& fault)
{
    const auto complains = [](const Event& event) { return typeInWords(event.message) != Unexplained; };
    const Event* lost = events.latest("NodeNotReady", "NodeReady");
    const Value runtime = node ? node->status().at("nodeInfo.containerRuntimeVersion") : Value();
    // A kubelet that still runs says so itself. The controller speaks only for one that is silent.
    if (lost && lost->source == "node-controller") {
        fault.type = KubeletSilent;
        if (node)
            cite(fault, *lost);
    } else if (runtime.text().ends_with("://Unknown")) {
        fault.type = RuntimeDown;
        fault.evidence.push_back(
            Evidence::of(runtime, fault.node, Message::tr("The runtime does not give its version")));
    } else if (const Event* event = events.standing(complains, "NodeReady")) {
        fault.type = typeInWords(event->message);
        cite(fault, *event);
    } else if (const AgentGap* gap = cluster.derived<NodeAgents>().networkGapOn(fault.node.name); gap && gap->failing) {
        fault.type = NetworkPlugin;
    }
    fault.inferred = fault.inferred || fault.type != Unexplained;
}

std::optional<NodeFault> faultOf(const Cluster& cluster, const ObjectRef& ref, const NodeEvents& events)
{
    const Object* node = cluster.find(ref);
    const Condition ready = node ? conditionOf(*node, "Ready") : Condition();
    const Condition network = node ? conditionOf(*node, "NetworkUnavailable") : Condition();
    const Event* lost = ready ? nullptr : events.latest("NodeNotReady", "NodeReady");
    if (ready ? ready.isTrue() : !lost) {
        const auto pressure = pressureOn(ref, node, events);
        if (pressure || !network.isTrue())
            return pressure;
        return NodeFault{
            .node = ref, .type = NetworkPlugin, .since = network.since, .evidence = {Evidence::of(network, ref)}};
    }
    NodeFault fault{.node = ref, .down = true, .inferred = !ready, .since = lost ? lost->last : ready.since};
    if (lost)
        cite(fault, *lost);
    else
        fault.evidence = {Evidence::of(ready, ref)};
    fault.type = ready.status == "Unknown" ? KubeletSilent : typeInWords(ready.message);
    if (fault.type == Unexplained && ready.message.empty()) {
        inferCause(cluster, node, events, fault);
    } else if (fault.type == KubeletSilent) {
        fault.evidence.push_back(Evidence::of(ready.value["lastHeartbeatTime"], ref, Message::tr("Its last report")));
    } else if (const Event* event = events.standing(
                   [&](const Event& one) {
                       return fault.type != Unexplained && typeInWords(one.message) == fault.type;
                   },
                   "NodeReady")) {
        cite(fault, *event);
    }
    return fault;
}

} // namespace

NodeFaults NodeFaults::build(const Cluster& cluster)
{
    std::map<ObjectRef, NodeEvents> nodes;
    for (const Object* node : cluster.all(kinds::Node))
        nodes[node->ref()];
    for (const std::string_view ns : {"default", ""}) {
        for (const Event& event : eventsIn(cluster, ns)) {
            const auto ref = ObjectRef::of(kinds::Node, "", event.subject.name);
            if (event.subject.kind != kinds::Node.name || ref.name.empty())
                continue;
            // A node that the list lacks has been removed, and in a capture that lacks the list it may have been.
            if (cluster.find(ref) || (!cluster.covers(kinds::Node) && !cluster.capturedAt()))
                nodes[ref].add(cluster, event);
        }
    }
    NodeFaults faults;
    for (const auto& [ref, events] : nodes) {
        if (auto fault = faultOf(cluster, ref, events))
            faults.all.push_back(std::move(*fault));
    }
    return faults;
}

std::string_view conditionTypeOf(NodeFaultType type)
{
    const auto pressure = std::ranges::find(pressures, type, &Pressure::type);
    return pressure != pressures.end() ? pressure->condition : type == NetworkPlugin ? "NetworkUnavailable" : "";
}

} // namespace gs
