// An operator that is unavailable or degraded, and where to look for the reason.

#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Placement.h"
#include "core/rules/chains/Leads.h"
#include "core/rules/platform/operators/Complaints.h"

namespace gs::platform {

namespace {

void addNodes(const Cluster& cluster, std::vector<ObjectRef>& suspects,
              const std::function<bool(const Object&)>& wanted)
{
    for (const Object* node : cluster.all(kinds::Node)) {
        if (wanted(*node))
            suspects.push_back(node->ref());
    }
}

void addMachineConfigSuspects(const Cluster& cluster, std::vector<ObjectRef>& suspects, std::string_view message)
{
    for (const ObjectRef& pool : poolsNamedIn(message)) {
        suspects.push_back(pool);
        // Without the pool's selector, its name is the role of its nodes.
        if (!cluster.find(pool)) {
            addNodes(cluster, suspects, [&](const Object& node) {
                return pool.name == "master" ? isControlPlaneNode(node) : hasNodeRole(node, pool.name);
            });
        }
    }
    for (const Object* pool : cluster.all(kinds::MachineConfigPool)) {
        if (conditionOf(*pool, "Degraded").isTrue())
            suspects.push_back(pool->ref());
    }
}

/// What the message names, and what this operator is known to need.
void addSuspects(const Cluster& cluster, std::vector<ObjectRef>& suspects, const Complaint& complaint)
{
    const std::string& name = complaint.source->name();
    const std::string_view message = complaint.condition.message;
    for (const ObjectRef& ref : nodesCalledNotReady(message)) {
        if (const Object* node = cluster.find(ref); !node || isNodeDown(*node))
            suspects.push_back(ref);
    }
    if (const auto webhook = failedWebhookIn(cluster, message))
        suspects.push_back(webhook->subject);
    if (name == "etcd")
        append(suspects, unhealthyEtcdMembers(message));
    if (const auto pod = stuckStaticPod(*complaint.source, message))
        suspects.push_back(*pod);
    if (name == "machine-config")
        addMachineConfigSuspects(cluster, suspects, message);
    if (name == "ingress")
        suspects.push_back(ingressControllerIn(message));
    if ((name == "authentication" || name == "console" || name == "monitoring")
        && containsAny(lowerCase(concat(complaint.condition.reason, message)), {"route", "ingress"}))
        suspects.push_back(ObjectRef::of(kinds::ClusterOperator, "", "ingress"));
    if (name == "control-plane-machine-set" || containsAny(message, {"on any node", "instances are unavailable"})) {
        addNodes(cluster, suspects, [](const Object& node) { return isControlPlaneNode(node) && isNodeDown(node); });
        for (const Complaint& other : allComplaints(cluster)) {
            for (const ObjectRef& node : nodesCalledNotReady(other.condition.message)) {
                if (!cluster.find(node))
                    suspects.push_back(node);
            }
        }
    }
    if (containsAny(lowerCase(message), {"daemonset", "node-resolver"}))
        addNodes(cluster, suspects, isNodeDown);
}

Finding operatorFinding(const Cluster& cluster, const std::vector<Complaint>& complaints, bool unavailable)
{
    const Complaint& worst = complaints.front();
    const ObjectRef& ref = worst.source->ref();
    Finding finding{.severity = worst.severity, .subject = ref, .since = worst.condition.since};
    finding.title = (unavailable ? Message::tr("Operator %1 is unavailable") : Message::tr("Operator %1 is degraded"))
                        .arg(ref.name);
    if (!worst.condition.message.empty())
        finding.detail = Message::tr("It says: %1").arg(excerpt(worst.condition.message));
    if (worst.severity == Severity::Info) {
        finding.title
            = (isEarlyInInstall(cluster) ? Message::tr("Operator %1 is not healthy yet while the cluster installs")
                   : unavailable         ? Message::tr("Operator %1 has just become unavailable")
                                         : Message::tr("Operator %1 has just become degraded"))
                  .arg(ref.name);
        finding.detail = Message::joined(
            {Message::tr("That is usual for a while during an install, an update or a reboot."), finding.detail});
    }
    for (const Complaint& complaint : complaints) {
        finding.evidence.push_back(complaint.evidence());
        addSuspects(cluster, finding.suspects, complaint);
    }
    finding.suspects.push_back(ref);
    finding.facts = {{"reason", std::string(worst.condition.reason)}};
    finding.remedy = Message::tr("Mend what the operator's message names; it clears the condition by itself.");
    finding.nextStep = cluster.covers(kinds::Pod)
        ? Message::tr("Read the operator's log from the time when this began, and ask what was changed then.")
        : Message::tr("Its pods and logs were not collected. Ask for `%1`.").arg(inspectCommand(ref));
    return finding;
}

void checkOperators(const Cluster& cluster, Report& report, bool unavailable)
{
    for (const Object* clusterOperator : collected(cluster, report, kinds::ClusterOperator)) {
        const std::vector<Complaint> complaints = complaintsOf(cluster, *clusterOperator);
        if (!complaints.empty() && (complaints.front().condition.type == "Available") == unavailable)
            report.add(operatorFinding(cluster, complaints, unavailable));
    }
}

} // namespace

std::vector<Rule> operatorRules()
{
    const Message operators = needs(kinds::ClusterOperator);
    return {{"operator-unavailable", Message::tr("A cluster operator is unavailable"), operators,
             [](const Cluster& cluster, Report& report) { checkOperators(cluster, report, true); }, Insight::Symptom},
            {"operator-degraded", Message::tr("A cluster operator is degraded"), operators,
             [](const Cluster& cluster, Report& report) { checkOperators(cluster, report, false); }, Insight::Symptom}};
}

} // namespace gs::platform
