// Nodes that lack their network plug-in or kube-proxy.

#include "core/rules/platform/nodes/NodeNetwork.h"

#include "core/analysis/Events.h"
#include "core/analysis/nodes/NodeAgents.h"
#include "core/analysis/nodes/NodeFaults.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/parse/paste/StatedAge.h"

#include <algorithm>

namespace gs::platform {

namespace {

/// Long enough to pull the plug-in's image on a new or updated node.
constexpr auto agentGrace = 10min;

bool waitsForNetwork(const Cluster& cluster, const Object& pod)
{
    if (pod.status()["phase"].text() != "Pending" || pod.spec()["hostNetwork"].isTrue()
        || !pod.status()["podIP"].text().empty())
        return false;
    const std::vector<Event> events = eventsAbout(cluster, pod.ref());
    return std::ranges::none_of(events, &Event::isWarning) || std::ranges::any_of(events, [](const Event& event) {
               return event.reason == "FailedCreatePodSandBox" || event.reason == "NetworkNotReady";
           });
}

void takeInWaitingPods(const Cluster& cluster, Finding& finding)
{
    for (const Relation& relation : cluster.derived<Relations>().to(finding.subject)) {
        const Object* pod = relation.type == RelationType::RunsOn ? cluster.find(relation.from) : nullptr;
        if (pod && waitsForNetwork(cluster, *pod)) {
            finding.alsoAbout.push_back(pod->ref());
            finding.accountsFor.push_back({"pod-cannot-start", pod->ref()});
        }
    }
}

Message askForLog(const ObjectRef& pod)
{
    return Message::tr("Ask for `oc logs%1 %2 --all-containers`.").arg(namespaceFlag(pod)).arg(pod.name);
}

/// Returns what is wrong with the pod, as a clause.
Message describeGap(const AgentGap& gap, Finding& finding)
{
    finding.evidence.push_back(gap.here);
    finding.evidence.push_back(gap.elsewhere);
    finding.facts.push_back({"daemonSet", gap.daemonSet.qualifiedName()});
    finding.chain = {finding.subject, gap.pod ? gap.pod->ref() : gap.daemonSet};
    if (gap.pod) {
        finding.remedy = Message::tr("Mend what that pod's log or state names. The node then recovers by itself.");
        finding.nextStep = askForLog(gap.pod->ref());
        return Message::tr("pod %1 is down").arg(gap.pod->ref().qualifiedName());
    }
    finding.remedy = Message::tr("Remove the taint or restore the label that keeps the DaemonSet off the node, or mend "
                                 "what refuses its pod.");
    finding.nextStep = Message::tr("Ask for `oc describe daemonset%1 %2`.")
                           .arg(namespaceFlag(gap.daemonSet))
                           .arg(gap.daemonSet.name);
    return Message::tr("DaemonSet %1 has no pod there").arg(gap.daemonSet.qualifiedName());
}

/// An update, a reboot or a rollout takes the pod away for a while.
bool isSettled(const Cluster& cluster, const AgentGap& gap, std::optional<Time> since)
{
    const Object* node = cluster.find(kinds::Node, "", gap.node);
    if (node && (paste::isStatedYounger(node->metadata(), agentGrace) || NodeConfigState::of(*node).isWorking()))
        return false;
    if (gap.pod && !gap.failing)
        return cluster.age(since) >= agentGrace && !isEarlyInInstall(cluster);
    return afterGrace(cluster, since, agentGrace) != Severity::Info;
}

/// A NoExecute taint empties a node on purpose, and the missing pod is then in nobody's way.
void excuseIfEmptied(const Object& node, Finding& finding)
{
    const Value taint = node.spec()["taints"].findItem("effect", "NoExecute");
    if (!taint)
        return;
    finding.evidence.push_back(Evidence::of(taint, node.ref()));
    if (finding.accountsFor.empty()) {
        finding.severity = Severity::Info;
        finding.role = ChainRole::Aside;
    }
}

void checkAgents(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::Pod) && !cluster.covers(kinds::Node))
        return report.cannotTell();
    std::set<std::string_view> told;
    for (const NodeFault& fault : cluster.derived<NodeFaults>().all) {
        if (fault.down || fault.type == NodeFaultType::NetworkPlugin)
            told.insert(fault.node.name);
    }
    AlikeFindings alike;
    for (const AgentGap& gap : cluster.derived<NodeAgents>().gaps) {
        Finding finding{.subject = ObjectRef::of(kinds::Node, "", gap.node), .role = ChainRole::Headline};
        const Object* node = cluster.find(finding.subject);
        if (const Object* witness = gap.pod ? gap.pod : node)
            finding.since = conditionOf(*witness, "Ready").since;
        // If it runs nowhere, the fault is not the node's.
        if (gap.servedNodes == 0 || !isSettled(cluster, gap, finding.since) || !told.insert(gap.node).second)
            continue;
        const bool isProxy = gap.role == AgentRole::ServiceProxy;
        finding.title = (isProxy ? Message::tr("Node %1 has no working kube-proxy: %2")
                                 : Message::tr("Node %1 has no working network plug-in: %2"))
                            .arg(gap.node)
                            .arg(describeGap(gap, finding));
        finding.detail = Message::joined(
            {Message::tr("It runs on %n other {node|nodes}.", nullptr, std::int64_t(gap.servedNodes)),
             isProxy ? Message::tr("Pods on this one cannot reach Services that are new or whose pods have changed.")
                     : Message::tr("New pods on this one get no network.")});
        if (gap.pod) {
            finding.suspects = {gap.pod->ref()};
        } else {
            finding.since.reset();
            finding.alsoAbout = {gap.daemonSet};
        }
        if (!isProxy)
            takeInWaitingPods(cluster, finding);
        if (node && !gap.pod)
            excuseIfEmptied(*node, finding);
        alike.add(gap.daemonSet.display(), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

Message blameNetworkPlugin(const Cluster& cluster, Finding& finding)
{
    takeInWaitingPods(cluster, finding);
    const auto& agents = cluster.derived<NodeAgents>();
    if (const AgentGap* gap = agents.networkGapOn(finding.subject.name)) {
        if (gap->pod)
            finding.suspects.push_back(gap->pod->ref());
        finding.role = ChainRole::Headline;
        return Message::tr("its network plug-in fails because %1").arg(describeGap(*gap, finding));
    }
    finding.remedy = Message::tr("Repair the network plug-in's pod on the node, or the cloud route to it.");
    const auto [first, end] = agents.networkPods.equal_range(finding.subject.name);
    if (first == end) {
        finding.nextStep = Message::tr("Ask for `oc get pods -A -o wide`, and for the log of the plug-in's pod on this "
                                       "node, such as ovnkube-node or multus.");
        return Message::tr("its network plug-in has not set up the pod network");
    }
    const ObjectRef& pod = std::prev(end)->second;
    finding.nextStep = askForLog(pod);
    return Message::tr("its network plug-in, pod %1, has not set up the pod network").arg(pod.qualifiedName());
}

Rule nodeAgentRule()
{
    return {"node-agent-down", Message::tr("A node lacks the network plug-in or kube-proxy that the others have"),
            needs(kinds::Pod), checkAgents, Insight::Computed};
}

} // namespace gs::platform
