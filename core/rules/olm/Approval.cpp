#include "core/rules/olm/Olm.h"

namespace gs::olm {

namespace {

bool isManual(const Object& subscription)
{
    return subscription.spec()["installPlanApproval"].text() == "Manual";
}

/// The plan that a Subscription names or, where a paste shows no status, an unapproved one for its package.
const Object* planOf(const Cluster& cluster, const Object& subscription)
{
    if (!subscription.status()["conditions"] && subscription.latest().partial) {
        const std::string prefix = concat(subscription.spec()["name"].text(), ".");
        for (const Object* plan : cluster.all(kinds::InstallPlan, subscription.ns())) {
            if (plan->spec()["approved"] && !plan->spec()["approved"].isTrue()
                && plan->spec()["clusterServiceVersionNames"].item(0).text().starts_with(prefix))
                return plan;
        }
    }
    return cluster.find(kinds::InstallPlan, subscription.ns(), subscription.status().at("installPlanRef.name").text());
}

void check(const Cluster& cluster, Report& report)
{
    // One plan covers a whole namespace, so there is one finding for each.
    std::map<std::string, Objects> waiting;
    for (const Object* subscription : collected(cluster, report, kinds::Subscription)) {
        const Condition pending = conditionOf(*subscription, "InstallPlanPending");
        const Object* plan = planOf(cluster, *subscription);
        const bool asks = subscription->status()["conditions"]
            ? pending.isTrue() && pending.reason == "RequiresApproval"
            : plan && plan->spec()["approved"];
        // The condition can outlast the approval.
        if (asks && !(plan && plan->spec()["approved"].isTrue()))
            waiting[subscription->ns()].push_back(subscription);
    }
    for (const auto& [ns, subscriptions] : waiting) {
        // An Automatic Subscription that is merely named by a neighbour's plan, and has no update of its own, loses
        // nothing.
        const auto surprised = std::ranges::find_if(subscriptions, [](const Object* s) {
            return !isManual(*s) && (s->spec()["installPlanApproval"] || !s->latest().partial)
                && (!s->status()["installedCSV"]
                    || s->status()["currentCSV"].text() != s->status()["installedCSV"].text());
        });
        const Object& subscription = surprised == subscriptions.end() ? *subscriptions[0] : **surprised;
        const Condition pending = conditionOf(subscription, "InstallPlanPending");
        const Object* found = planOf(cluster, subscription);
        const auto plan = found
            ? found->ref()
            : ObjectRef::of(kinds::InstallPlan, ns, subscription.status().at("installPlanRef.name").text());
        Finding finding{.severity = Severity::Info,
                        .subject = subscription.ref(),
                        .since = pending.since,
                        .evidence = {pending ? Evidence::of(pending, subscription.ref())
                                             : Evidence::of(found->spec()["approved"], plan)}};
        finding.role = ChainRole::Aside;
        if (!plan.name.empty())
            finding.chain = {subscription.ref(), plan};
        finding.title = Message::tr("Subscription %1 is waiting for its InstallPlan to be approved")
                            .arg(subscription.ref().qualifiedName());
        finding.remedy
            = Message::tr(
                  "Review every CSV in InstallPlan %1, since approval covers them all, and then set its spec.approved to true.")
                  .arg(plan.qualifiedName());
        if (surprised != subscriptions.end()) {
            finding.severity = Severity::Warning;

            finding.detail = Message::tr(
                "One Manual Subscription makes every InstallPlan of its namespace Manual. Operators that should update by themselves need a namespace of their own.");
            for (const Object* neighbour : cluster.all(kinds::Subscription, ns)) {
                if (isManual(*neighbour))
                    finding.evidence.push_back(Evidence::of(neighbour->spec()["installPlanApproval"], neighbour->ref(),
                                                            Message::tr("The Manual Subscription")));
            }
            const bool hasManualNeighbour = finding.evidence.size() > 1;
            finding.title
                = (hasManualNeighbour
                       ? Message::tr(
                             "Subscription %1 is Automatic, but waits for approval because another in its namespace is Manual")
                       : Message::tr("Subscription %1 is Automatic, but its InstallPlan waits for approval"))
                      .arg(subscription.ref().qualifiedName());
            if (!hasManualNeighbour) {
                finding.detail = Message::joined(
                    {finding.detail,
                     Message::tr(
                         "A plan also stays Manual after the Subscription that made it so is changed or deleted.")});
                finding.nextStep = Message::tr("Ask for `oc get subscriptions.operators.coreos.com%1 -o yaml`.")
                                       .arg(namespaceFlag(subscription.ref()));
            }
        }
        report.add(std::move(finding));
    }
}

} // namespace

Rule approvalRule()
{
    return {"olm-waiting-for-approval", Message::tr("An InstallPlan waits for approval, perhaps unexpectedly"), needs(),
            check};
}

} // namespace gs::olm
