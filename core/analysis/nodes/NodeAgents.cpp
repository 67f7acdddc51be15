#include "core/analysis/nodes/NodeAgents.h"

#include "core/analysis/relations/Placement.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

struct AgentPod {
    ObjectRef ref;
    const Object* object = nullptr; ///< Null if only the node's description lists it.
    Evidence evidence;
};

using PodsByNode = std::map<std::string, AgentPod>;

std::optional<ObjectRef> daemonSetOf(std::string_view ns, std::string_view pod)
{
    static const Pattern system(R"(^(?:$|openshift-|kube-|calico|cilium))");
    static const Pattern name(
        R"(^(ovnkube-node|sdn|multus|kuryr-cni|calico-node|canal|cilium|kube-flannel(?:-ds)?|weave-net|kindnet|aws-node)"
        R"(|antrea-agent|kube-router|(?:openshift-)?kube-proxy)-[bcdfghjklmnpqrstvwxz2456789]{5}$)");
    const auto match = system.matches(ns) ? name.find(pod) : std::nullopt;
    return match ? std::optional(ObjectRef::of(kinds::DaemonSet, ns, (*match)[1])) : std::nullopt;
}

/// The state of a container that keeps failing.
Value failureOf(const Object& pod)
{
    for (const std::string_view list : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value container : pod.status()[list]) {
            const Value reason = container.at("state.waiting.reason");
            if (contains(reason.text(), "BackOff") || contains(reason.text(), "Err"))
                return reason;
        }
    }
    return {};
}

bool isDown(const AgentPod& pod)
{
    return pod.object && (failureOf(*pod.object) || conditionOf(*pod.object, "Ready").isFalse());
}

std::map<ObjectRef, PodsByNode> agentPods(const Cluster& cluster)
{
    std::map<ObjectRef, PodsByNode> found;
    for (const Object* node : cluster.all(kinds::Node)) {
        for (const Value row : node->body().at("described.pods")) {
            const auto ref = ObjectRef::of(kinds::Pod, row["namespace"].text(), row["name"].text());
            if (const auto daemonSet = daemonSetOf(ref.ns, ref.name))
                found[*daemonSet][node->name()] = {ref, nullptr, Evidence::of(row["name"], ref)};
        }
    }
    for (const Object* pod : cluster.all(kinds::Pod)) {
        const auto daemonSet = daemonSetOf(pod->ns(), pod->name());
        if (!daemonSet || nodeNameOf(*pod).empty())
            continue;
        // In a rollout a node can have two.
        AgentPod& entry = found[*daemonSet][std::string(nodeNameOf(*pod))];
        if (!entry.object || isDown(entry))
            entry = {pod->ref(), pod, Evidence::of(*pod)};
    }
    return found;
}

/// What shows that a node has no pod of the DaemonSet: a whole list of the node's pods, or of the namespace's.
std::optional<Evidence> proofOfAbsence(const Cluster& cluster, const Object& node, const ObjectRef& daemonSet)
{
    const Value described = node.body()["described"];
    if (described["podCount"].integer() == std::int64_t(described["pods"].size()))
        return Evidence::of(described["podCount"], node.ref(),
                            Message::tr("None of its pods is of %1").arg(daemonSet.name));
    // A list that was saved by hand may have been narrowed by a selector.
    const Object* object = cluster.find(daemonSet);
    if (!object || !cluster.listed(kinds::Pod, daemonSet.ns) || !cluster.capturedAt())
        return std::nullopt;
    return Evidence::of(object->status()["desiredNumberScheduled"], daemonSet,
                        Message::tr("The nodes that should run it"));
}

bool isMeantFor(const Cluster& cluster, const ObjectRef& daemonSet, const PodsByNode& pods, const Object& node)
{
    if (const Object* object = cluster.find(daemonSet)) {
        const auto desired = object->status()["desiredNumberScheduled"].integer();
        if ((desired && *desired <= std::ssize(pods))
            || (object->status()["numberReady"] && desired == object->status()["numberReady"].integer())
            || !hasAllLabels(node.metadata()["labels"], object->spec().at("template.spec.nodeSelector")))
            return false;
    }
    // These have a network of their own.
    return node.label("kubernetes.io/os") != "windows" && node.label("type") != "virtual-kubelet"
        && node.label("eks.amazonaws.com/compute-type").empty()
        && node.metadata()["labels"]["network.operator.openshift.io/dpu-host"].type() == ValueType::Missing;
}

void findGaps(const Cluster& cluster, const ObjectRef& daemonSet, const PodsByNode& pods, NodeAgents& agents)
{
    AgentGap common{.daemonSet = daemonSet,
                    .role
                    = daemonSet.name.ends_with("kube-proxy") ? AgentRole::ServiceProxy : AgentRole::NetworkPlugin};
    for (const auto& [node, pod] : pods) {
        if (common.role == AgentRole::NetworkPlugin)
            agents.networkPods.emplace(node, pod.ref);
        if (!isDown(pod) && ++common.servedNodes == 1) {
            common.elsewhere = pod.evidence;
            common.elsewhere.note = Message::tr("Node %1 has one").arg(node);
        }
    }
    for (const auto& [node, pod] : pods) {
        if (!isDown(pod))
            continue;
        AgentGap& gap = agents.gaps.emplace_back(common);
        const Value failure = failureOf(*pod.object);
        gap.node = node;
        gap.pod = pod.object;
        gap.failing = bool(failure);
        gap.here = failure ? Evidence::of(failure, pod.ref) : Evidence::of(conditionOf(*pod.object, "Ready"), pod.ref);
    }
    std::vector<AgentGap> missing;
    for (const Object* node : cluster.all(kinds::Node)) {
        if (pods.contains(node->name()) || !isMeantFor(cluster, daemonSet, pods, *node))
            continue;
        if (const auto proof = proofOfAbsence(cluster, *node, daemonSet)) {
            missing.push_back(common);
            missing.back().node = node->name();
            missing.back().here = *proof;
        }
    }
    // What runs on only a few nodes was meant for those.
    if (missing.size() < pods.size())
        std::ranges::move(missing, std::back_inserter(agents.gaps));
}

} // namespace

NodeAgents NodeAgents::build(const Cluster& cluster)
{
    NodeAgents agents;
    for (const auto& [daemonSet, pods] : agentPods(cluster))
        findGaps(cluster, daemonSet, pods, agents);
    // Multus only waits for the plug-in behind it.
    std::ranges::stable_sort(agents.gaps, {}, [](const AgentGap& gap) {
        return std::tuple(std::string_view(gap.node), gap.daemonSet.name == "multus", gap.pod != nullptr, !gap.failing);
    });
    return agents;
}

const AgentGap* NodeAgents::networkGapOn(std::string_view node) const
{
    const auto here
        = std::ranges::equal_range(gaps, node, {}, [](const AgentGap& gap) { return std::string_view(gap.node); });
    const auto found = std::ranges::find(here, AgentRole::NetworkPlugin, &AgentGap::role);
    return found == here.end() ? nullptr : &*found;
}

} // namespace gs
