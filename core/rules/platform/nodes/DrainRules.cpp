#include "core/analysis/monitoring/Alerts.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/update/StuckDrains.h"
#include "core/rules/chains/Leads.h"
#include "core/rules/platform/Platform.h"

#include <set>

namespace gs::platform {

namespace {

ObjectRef subjectOf(const DrainBlocker& blocker)
{
    return blocker.budget ? blocker.budget->ref() : blocker.pod;
}

/// For a drain with no known blocker: the budgets that allow nothing, whose pods may be on the node.
std::vector<std::string> exhaustedBudgets(const Cluster& cluster)
{
    std::set<std::string> names;
    for (const Alert& alert : cluster.derived<ActiveAlerts>().alerts) {
        if (alert.subject.is(kinds::PodDisruptionBudget) && !cluster.find(alert.subject))
            names.insert(alert.subject.qualifiedName());
    }
    for (const Object* budget : cluster.all(kinds::PodDisruptionBudget)) {
        if (budget->status()["disruptionsAllowed"].integer() == 0 && budget->status()["expectedPods"].integer() > 0
            && !cluster.covers(kinds::Pod, budget->ns()))
            names.insert(budget->ref().qualifiedName());
    }
    return {names.begin(), names.end()};
}

void listPossibleBlockers(const Cluster& cluster, Finding& finding)
{
    finding.alternatives
        = {Message::tr("A PodDisruptionBudget forbids an eviction: the log says \"would violate the "
                       "pod's disruption budget\", and `oc get pdb -A` shows 0 allowed disruptions."),
           Message::tr("A pod does not terminate: the log says \"error when waiting for pod\", and the "
                       "pod has an old deletionTimestamp.")};
    if (const auto budgets = exhaustedBudgets(cluster); !budgets.empty())
        finding.alternatives.push_back(
            Message::tr("These budgets allow no disruption, and their pods were not collected: %1.")
                .arg(someOf(budgets)));
    finding.nextStep = Message::tr("The machine-config-controller's log names the pod. Ask for `oc adm inspect "
                                   "ns/openshift-machine-config-operator` and `oc get pdb -A`.");
}

void checkDrains(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::Node) && !cluster.covers(kinds::MachineConfigPool))
        return report.cannotTell();
    AlikeFindings alike;
    for (const StuckDrain& drain : cluster.derived<StuckDrains>().drains) {
        Finding finding{
            .severity = drain.givenUp ? Severity::Error : Severity::Warning,
            .title = (drain.givenUp ? Message::tr("Node %1 is degraded: it cannot be drained")
                                    : Message::tr("The drain of node %1 does not finish"))
                         .arg(drain.node.name),
            .detail
            = Message::tr("A node is emptied before it is updated. The drain is retried without end, the node is "
                          "called degraded only after an hour, and its pool waits meanwhile."),
            .subject = drain.node,
            .since = drain.since,
            .evidence = {Evidence::of(drain.source, drain.reporter, Message::tr("The drain's state"))},
            .remedy = Message::tr("Let the pod that holds the drain go: scale up or repair its workload, or relax its "
                                  "budget with its owner. The drain then goes on by itself."),
            .nextStep = Message::tr("Ask the owner of the pod whether it can be moved now.")};
        std::string group = drain.givenUp ? "failed" : "slow";
        for (const DrainBlocker& blocker : drain.blockers) {
            finding.suspects.push_back(subjectOf(blocker));
            group += subjectOf(blocker).display();
            if (blocker.terminating)
                finding.evidence.push_back(
                    {blocker.logged, Message::tr("The drain waits for this pod"), {}, blocker.pod});
        }
        if (drain.blockers.empty()) {
            listPossibleBlockers(cluster, finding);
        } else if (std::ranges::all_of(drain.blockers, &DrainBlocker::terminating)) {
            finding.title = Message::tr("Node %1 cannot be drained: pod %2 does not terminate")
                                .arg(drain.node.name)
                                .arg(drain.blockers.front().pod.qualifiedName());
            finding.remedy = Message::tr(
                "Repair the controller that owns the pod's finalizer, or the volume that does not unmount. The drain then goes on by itself.");
        }
        alike.add(group, std::move(finding));
    }
    std::move(alike).reportTo(report);
}

void describeBudget(const Cluster& cluster, const Object& budget, Finding& finding)
{
    const Value status = budget.status();
    finding.title
        = Message::tr("PodDisruptionBudget %1 allows no eviction and blocks a drain").arg(budget.ref().qualifiedName());
    finding.evidence.push_back(Evidence::of(status["disruptionsAllowed"], budget.ref(), Message::tr("It allows none")));
    if (status["desiredHealthy"] && status["currentHealthy"]) {
        finding.detail = Message::tr("It wants %1 healthy pods and has %2, so none may be evicted.")
                             .arg(status["desiredHealthy"].text())
                             .arg(status["currentHealthy"].text());
    }
    // A replacement that finds no node is a result of the drain, not its cause.
    for (const Object* pod : podsBehind(cluster, budget.ref())) {
        if (!nodeNameOf(*pod).empty() && !conditionOf(*pod, "Ready").isTrue())
            finding.suspects.push_back(pod->ref());
    }
}

void checkBudgets(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::Node) && !cluster.covers(kinds::MachineConfigPool))
        return report.cannotTell();
    std::map<ObjectRef, Finding> findings;
    for (const StuckDrain& drain : cluster.derived<StuckDrains>().drains) {
        for (const DrainBlocker& blocker : drain.blockers) {
            if (blocker.terminating)
                continue;
            const auto [entry, isNew] = findings.try_emplace(subjectOf(blocker));
            Finding& finding = entry->second;
            finding.evidence.push_back({blocker.logged, Message::tr("The eviction is refused"), {}, blocker.pod});
            if (!isNew)
                continue;
            finding.subject = entry->first;
            finding.since = drain.since;
            finding.certainty = blocker.logged.valid() ? Certainty::Observed : Certainty::Inferred;
            finding.facts = {{"pod", blocker.pod.qualifiedName()}, {"node", drain.node.name}};
            finding.remedy = containsAny(finding.subject.name, {"-guard", "quorum"})
                ? Message::tr(
                      "Leave this budget alone: it guards the control plane. Restore the unhealthy member on the other node.")
                : Message::tr(
                      "Scale up or repair the workload, or relax the budget with its owner. The drain then goes on by itself.");
            if (blocker.budget) {
                describeBudget(cluster, *blocker.budget, finding);
                finding.nextStep = Message::tr(
                    "Ask the workload's owner whether it can run one more replica, or do without one for a while.");
            } else {
                finding.title
                    = Message::tr("A disruption budget forbids evicting pod %1").arg(blocker.pod.qualifiedName());
                finding.nextStep
                    = Message::tr("The budget was not collected. Ask for `%1`.").arg(inspectCommand(blocker.pod));
            }
        }
    }
    for (auto& [subject, finding] : findings)
        report.add(std::move(finding));
}

} // namespace

std::vector<Rule> drainRules()
{
    const Message nodes = needs(kinds::Node);
    return {{"node-drain-stuck", Message::tr("A node cannot be drained for its update"), nodes, checkDrains},
            {"pdb-blocks-drain", Message::tr("A PodDisruptionBudget holds up a drain"), nodes, checkBudgets}};
}

} // namespace gs::platform
