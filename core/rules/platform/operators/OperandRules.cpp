// Faults of what an operator runs, as its messages tell them.

#include "core/rules/platform/operators/Complaints.h"
#include "core/rules/signatures/KnownWords.h"

#include <algorithm>

namespace gs::platform {

namespace {

/// A revision takes some five minutes a node, and several can follow one another.
constexpr auto slowRollout = 60min;

std::vector<Complaint> complaintsByName(const Cluster& cluster, Report& report, std::string_view name)
{
    const Object* clusterOperator = cluster.find(kinds::ClusterOperator, "", name);
    if (!clusterOperator && !cluster.covers(kinds::ClusterOperator))
        report.cannotTell();
    return clusterOperator ? complaintsOf(cluster, *clusterOperator) : std::vector<Complaint>();
}

/// A member or static pod is down with its node, whatever else may be wrong with that node.
void suspectNodeIfDown(const Cluster& cluster, Finding& finding, std::string_view node)
{
    const Object* collectedNode = cluster.find(kinds::Node, "", node);
    if (!collectedNode || !conditionOf(*collectedNode, "Ready").isTrue())
        finding.suspects.push_back(ObjectRef::of(kinds::Node, "", node));
}

void checkEtcdMembers(const Cluster& cluster, Report& report)
{
    std::set<ObjectRef> reported;
    for (const Complaint& complaint : complaintsByName(cluster, report, "etcd")) {
        for (const ObjectRef& pod : unhealthyEtcdMembers(complaint.condition.message)) {
            if (!reported.insert(pod).second)
                continue;
            const std::string_view member = after(pod.name, "etcd-");
            Finding finding{
                .severity = complaint.severity,
                .title = Message::tr("The etcd member on %1 is unhealthy").arg(member),
                .detail = Message::tr(
                    "With one more member gone the cluster loses quorum. While a member is down the update stops "
                    "at etcd, and no other control-plane node can be drained."),
                .subject = pod,
                .since = complaint.condition.since,
                .evidence = {complaint.evidence()},
                .remedy
                = Message::tr("Take an etcd backup from a healthy member. Then mend this member's disk or host, "
                              "or replace the member. Reboot no other control-plane node meanwhile."),
                .nextStep = Message::tr("Ask for the member's log and `etcdctl endpoint status --cluster -w table`."),
                .suspects = {pod}};
            suspectNodeIfDown(cluster, finding, member);
            report.add(std::move(finding));
        }
    }
}

void checkStaticPods(const Cluster& cluster, Report& report)
{
    for (const Object* clusterOperator : collected(cluster, report, kinds::ClusterOperator)) {
        std::vector<Complaint> complaints = complaintsOf(cluster, *clusterOperator);
        if (const Condition progressing = conditionOf(*clusterOperator, "Progressing");
            progressing.isTrue() && cluster.age(progressing.since) >= slowRollout)
            complaints.push_back({clusterOperator, progressing, Severity::Warning});
        for (const Complaint& complaint : complaints) {
            const auto stuck = stuckStaticPod(*clusterOperator, complaint.condition.message);
            if (!stuck)
                continue;
            Finding finding{
                .severity = complaint.severity,
                .title = stuck->is(kinds::Pod)
                    ? Message::tr("Static pod %1 does not come up").arg(stuck->name)
                    : Message::tr("The rollout of the %1 static pods does not finish").arg(clusterOperator->name()),
                .detail = Message::tr("The operator installs a new revision on one control-plane node at a time, and "
                                      "waits for each. It says: %1")
                              .arg(excerpt(complaint.condition.message)),
                .subject = *stuck,
                .since = complaint.condition.since,
                .evidence = {complaint.evidence()},
                .remedy
                = Message::tr("Correct the configuration that the pod rejects, or repair the kubelet on its node."),
                .nextStep = Message::tr("Read the logs of the newest installer pod and of the static pod on that node, "
                                        "and ask for `oc adm node-logs NODE -u kubelet`."),
                .suspects = {*stuck},
                .chain = {clusterOperator->ref(), *stuck}};
            // The operator's own complaint, such as a node that is down, explains a rollout that only waits.
            if (complaint.condition.type == "Progressing" && complaints.size() > 1)
                break;
            if (stuck->is(kinds::Pod))
                suspectNodeIfDown(cluster, finding, after(stuck->name, concat(clusterOperator->name(), "-")));
            report.add(std::move(finding));
            break;
        }
    }
}

void checkIngress(const Cluster& cluster, Report& report)
{
    for (const Complaint& complaint : complaintsByName(cluster, report, "ingress")) {
        Finding finding{.severity = complaint.severity,
                        .subject = ingressControllerIn(complaint.condition.message),
                        .since = complaint.condition.since,
                        .evidence = {complaint.evidence()}};
        if (takeKnownWords(cluster, finding, complaint.condition.message, {"ingress-unreachable"},
                           {{"controller", finding.subject.name}}))
            return report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> operandRules()
{
    const Message operators = needs(kinds::ClusterOperator);
    return {
        {"etcd-member-unhealthy", Message::tr("An etcd member is down"), operators, checkEtcdMembers, Insight::Symptom},
        {"static-pod-rollout-stuck", Message::tr("A control-plane static pod does not reach its new revision"),
         operators, checkStaticPods, Insight::Symptom},
        {"ingress-unreachable", Message::tr("Routers, wildcard DNS or the load balancer fail"), operators, checkIngress,
         Insight::Symptom}};
}

} // namespace gs::platform
