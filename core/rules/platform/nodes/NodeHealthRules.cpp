#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/AdvisedCommand.h"
#include "core/parse/paste/StatedAge.h"
#include "core/rules/platform/operators/Complaints.h"

#include <algorithm>

namespace gs::platform {

namespace {

constexpr auto notReadyGrace = 5min;
/// For a node that is rebooting into a new configuration, or being scaled away.
constexpr auto plannedAbsenceGrace = 30min;
constexpr auto pressureGrace = 1min;
/// So many nodes lost within so short a time are one outage: a zone, a network or the API's load balancer.
constexpr int nodesOfAnOutage = 3;
constexpr auto outageSpread = 5min;

Message recoverHost(bool controlPlane)
{
    return Message::joined(
        {Message::tr("Recover the host: power, network, disk, then kubelet and CRI-O. The operators that complain of "
                     "it recover by themselves."),
         controlPlane ? Message::tr("Reboot no other control-plane node meanwhile.") : Message()});
}

bool isAbsencePlanned(const Object& node)
{
    const auto config = NodeConfigState::of(node);
    return (config.isWorking() && !config.isDegraded()) || node.metadata()["deletionTimestamp"]
        || node.spec()["taints"].findItem("key", "ToBeDeletedByClusterAutoscaler");
}

/// The request is PEM in base64, and its subject stands in the DER bytes as plain text.
bool isRequestOf(const Object& request, const Object& node)
{
    const std::string pem = decodeBase64(request.spec()["request"].text()).value_or("");
    const std::string body = replaced(before(after(pem, "-----\n"), "-----"), "\n", "");
    return contains(decodeBase64(body).value_or(""), concat("system:node:", node.name()));
}

Finding downNode(const Cluster& cluster, const Object& node)
{
    const Condition ready = conditionOf(node, "Ready");
    const bool planned = isAbsencePlanned(node);
    const Duration grace = planned ? plannedAbsenceGrace : notReadyGrace;
    const bool young = paste::isStatedYounger(ready.value, grace) || paste::isStatedYounger(node.metadata(), grace);
    Finding finding{.severity = young ? Severity::Info : afterGrace(cluster, ready.since, grace),
                    .subject = node.ref(),
                    .since = ready.since,
                    .evidence = {Evidence::of(ready, node.ref())},
                    .remedy = recoverHost(isControlPlaneNode(node)),
                    .nextStep = Message::tr("Ask whether the host is running, and for its console and "
                                            "`journalctl -u kubelet -u crio` from it.")};
    if (finding.severity == Severity::Warning && isControlPlaneNode(node))
        finding.severity = Severity::Error;
    const bool rebooting = NodeConfigState::of(node).isWorking() && !NodeConfigState::of(node).isDraining();
    if (finding.severity == Severity::Info && rebooting) {
        finding.title = Message::tr("Node %1 is rebooting for its update").arg(node.name());
        finding.remedy = Message::tr("Wait: a reboot takes minutes, and on bare metal up to half an hour.");
    } else if (finding.severity == Severity::Info) {
        finding.title = Message::tr("Node %1 is not ready, so far only briefly").arg(node.name());
    } else if (rebooting) {
        finding.title = Message::tr("Node %1 has not come back from its update").arg(node.name());
    } else {
        finding.title = (isControlPlaneNode(node) ? Message::tr("Control-plane node %1 is not ready")
                                                  : Message::tr("Node %1 is not ready"))
                            .arg(node.name());
    }

    if (ready.status == "Unknown") {
        finding.detail = Message::tr("Its kubelet has stopped reporting. The node counts against its pool's "
                                     "maxUnavailable, so the pool may update no other node.");
        finding.alternatives
            = {Message::tr("The host is off or hung: its console or the cloud's instance state shows it."),
               Message::tr("It cannot reach the API: the kubelet's journal shows timeouts."),
               Message::tr("Its certificate has expired: `oc get csr` shows pending requests.")};
    } else if (!ready.message.empty()) {
        finding.detail = Message::tr("Its kubelet says: %1").arg(excerpt(ready.message));
    }
    const auto& relations = cluster.derived<Relations>();
    for (const Relation& relation : relations.to(node.ref())) {
        if (relation.type == RelationType::RunsOn)
            finding.alsoAbout.push_back(relation.from);
    }
    for (const Relation& relation : relations.from(node.ref())) {
        if (cluster.find(relation.to))
            finding.suspects.push_back(relation.to);
    }
    for (const Object* request : cluster.all(kinds::CertificateSigningRequest)) {
        if (request->spec()["username"].text().ends_with("node-bootstrapper") && isRequestOf(*request, node))
            finding.suspects.push_back(request->ref());
    }
    return finding;
}

/// Nodes that operators call not ready, and that the data does not hold.
void reportAbsentNodes(const Cluster& cluster, Report& report)
{
    std::map<ObjectRef, Finding> absent;
    for (const Complaint& complaint : allComplaints(cluster)) {
        for (const ObjectRef& node : nodesCalledNotReady(complaint.condition.message)) {
            if (cluster.find(node))
                continue;
            Finding& finding
                = absent.try_emplace(node, Finding{.severity = Severity::Info, .since = complaint.condition.since})
                      .first->second;
            finding.severity = std::max(finding.severity, complaint.severity);
            finding.since = std::min(finding.since, complaint.condition.since);
            finding.evidence.push_back(complaint.evidence());
        }
    }
    // Pasted rows may be those of the workers alone.
    const bool hasList
        = cluster.covers(kinds::Node) && std::ranges::any_of(cluster.all(kinds::Node), [](const Object* node) {
              return node->latest().encoding != Encoding::Built || isControlPlaneNode(*node);
          });
    for (auto& [node, finding] : absent) {
        finding.subject = node;
        finding.certainty = Certainty::Inferred;
        finding.title
            = (hasList
                   ? Message::tr("Operators call control-plane node %1 not ready, but the node list does not hold it")
                   : Message::tr("Operators call control-plane node %1 not ready"))
                  .arg(node.name);
        finding.detail = hasList
            ? Message::tr("The node is not in the node list. It was deleted or replaced after the "
                          "operators last wrote, or the list comes from another time or cluster.")
            : Message::tr("The nodes were not collected, so only the operators' messages show this.");
        finding.facts = {{"inNodeList", hasList ? Fact::Figure(false) : Fact::Figure()}};
        finding.remedy = recoverHost(true);
        finding.nextStep = Message::tr("Ask for `oc get nodes -o wide` and `oc adm inspect node/%1`.").arg(node.name);
        report.add(std::move(finding));
    }
}

void checkNotReady(const Cluster& cluster, Report& report)
{
    Objects down = collected(cluster, report, kinds::Node);
    std::erase_if(down, [](const Object* node) { return !isNodeDown(*node); });
    const auto since = [](const Object* node) { return conditionOf(*node, "Ready").since; };
    std::ranges::stable_sort(down, {}, since);
    AlikeFindings alike;
    for (auto first = down.begin(); first != down.end();) {
        const auto end = std::find_if(first + 1, down.end(), [&](const Object* node) {
            return !since(*first) || *since(node) - *since(*first) > outageSpread;
        });
        for (const Object* node : std::span(first, end))
            alike.add((end - first >= nodesOfAnOutage ? *first : node)->name(), downNode(cluster, *node));
        first = end;
    }
    std::move(alike).reportTo(report);
    reportAbsentNodes(cluster, report);
}

void checkPressure(const Cluster& cluster, Report& report)
{
    struct Pressure {
        std::string_view type;
        Message title;
        Message remedy;
    };
    const Message shed = Message::tr("Move or limit the workload that uses it up, and reserve enough for the system.");
    const std::array pressures{
        Pressure{
            "DiskPressure", Message::tr("Node %1 is short of disk space"),
            Message::tr("Find what fills /var (logs, images, emptyDir volumes) and remove it, or enlarge the disk.")},
        Pressure{"MemoryPressure", Message::tr("Node %1 is short of memory"), shed},
        Pressure{"PIDPressure", Message::tr("Node %1 is short of process IDs"), shed},
        Pressure{"NetworkUnavailable", Message::tr("Node %1 has no pod network"),
                 Message::tr("Repair the network plug-in's pod on the node, or the cloud route to it.")}};
    for (const Object* node : collected(cluster, report, kinds::Node)) {
        const auto found
            = std::ranges::find_if(pressures, [&](const Pressure& p) { return conditionOf(*node, p.type).isTrue(); });
        if (found == pressures.end() || isNodeDown(*node))
            continue;
        const Condition condition = conditionOf(*node, found->type);
        report.add(
            {.severity = afterGrace(cluster, condition.since, pressureGrace),
             .title = Message(found->title).arg(node->name()),
             .detail = Message::tr("No new pod is placed on it, and the kubelet may evict those that it has."),
             .subject = node->ref(),
             .since = condition.since,
             .evidence = {Evidence::of(condition, node->ref())},
             .facts = {{"condition", std::string(found->type)}},
             .remedy = found->remedy,
             .nextStep = Message::tr("Ask for `oc describe node %1` and an sos report of it.").arg(node->name())});
    }
}

/// A cordon alone is someone's choice. It becomes an alarm through the symptoms that are folded under it.
void checkCordons(const Cluster& cluster, Report& report)
{
    std::map<bool, Objects> byRole;
    for (const Object* node : collected(cluster, report, kinds::Node)) {
        const auto config = NodeConfigState::of(*node);
        if (node->spec()["unschedulable"].isTrue() && !isNodeDown(*node) && !isAbsencePlanned(*node)
            && !config.isDegraded())
            byRole[isControlPlaneNode(*node)].push_back(node);
    }
    for (const auto& [controlPlane, nodes] : byRole) {
        Finding finding{
            .severity = Severity::Info, .subject = nodes.front()->ref(), .since = cordonedAt(*nodes.front())};
        std::vector<std::string> names;
        for (const Object* node : nodes) {
            names.push_back(node->name());
            finding.alsoAbout.push_back(node->ref());
            finding.evidence.push_back(Evidence::of(node->spec()["unschedulable"], node->ref(),
                                                    Message::tr("%1 is cordoned").arg(node->name())));
        }
        finding.title
            = (controlPlane ? Message::tr("Control-plane {node|nodes} %1 {is|are} cordoned", nullptr, std::ssize(names))
                            : Message::tr("{Node|Nodes} %1 {is|are} cordoned", nullptr, std::ssize(names)))
                  .arg(someOf(names));
        finding.detail
            = Message::tr("No new pod is placed on a cordoned node, and its pool counts it as unavailable. "
                          "Nothing shows that the machine-config operator did this, so it will not undo it.");
        finding.remedy
            = Message::tr("Once the reason for the cordon is over, run `oc adm uncordon %1`.").arg(commandWords(names));
        finding.nextStep = Message::tr("Ask who cordoned {it|them} and why.", nullptr, std::ssize(names));
        finding.facts = {{"nodes", std::move(names)}};
        report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> nodeHealthRules()
{
    const Message nodes = needs(kinds::Node);
    return {
        {"node-not-ready", Message::tr("A node is down, or not back from its reboot"), nodes, checkNotReady,
         Insight::Symptom},
        {"node-under-pressure", Message::tr("A node lacks disk, memory, process IDs or network"), nodes, checkPressure},
        {"node-cordoned", Message::tr("Nodes were cordoned by hand"), nodes, checkCordons}};
}

} // namespace gs::platform
