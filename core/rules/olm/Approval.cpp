#include "core/rules/olm/Olm.h"

namespace gs::olm {

namespace {

bool isManual(const Object& subscription)
{
    return subscription.spec()["installPlanApproval"].text() == "Manual";
}

void check(const Cluster& cluster, Report& report)
{
    // One plan covers a whole namespace, so there is one finding for each.
    std::map<std::string, Objects> waiting;
    for (const Object* subscription : collected(cluster, report, kinds::Subscription)) {
        const Condition pending = conditionOf(*subscription, "InstallPlanPending");
        if (pending.isTrue() && pending.reason == "RequiresApproval")
            waiting[subscription->ns()].push_back(subscription);
    }
    for (const auto& [ns, subscriptions] : waiting) {
        // An Automatic Subscription that is merely named by a neighbour's plan, and has no update of its own, loses
        // nothing.
        const auto surprised = std::ranges::find_if(subscriptions, [](const Object* s) {
            return !isManual(*s)
                && (!s->status()["installedCSV"]
                    || s->status()["currentCSV"].text() != s->status()["installedCSV"].text());
        });
        const Object& subscription = surprised == subscriptions.end() ? *subscriptions[0] : **surprised;
        const Condition pending = conditionOf(subscription, "InstallPlanPending");
        const auto plan = ObjectRef::of(kinds::InstallPlan, ns, subscription.status().at("installPlanRef.name").text());
        Finding finding{.severity = Severity::Info,
                        .subject = subscription.ref(),
                        .since = pending.since,
                        .evidence = {Evidence::of(pending, subscription.ref())}};
        finding.role = ChainRole::Aside;
        finding.chain = {subscription.ref(), plan};
        finding.title = Message::tr("Subscription %1 is waiting for its InstallPlan to be approved")
                            .arg(subscription.ref().qualifiedName());
        finding.remedy
            = Message::tr(
                  "Review every CSV in InstallPlan %1, since approval covers them all, and then set its spec.approved to true.")
                  .arg(plan.qualifiedName());
        if (surprised != subscriptions.end()) {
            finding.severity = Severity::Warning;
            finding.title
                = Message::tr(
                      "Subscription %1 is Automatic, but waits for approval because another in its namespace is Manual")
                      .arg(subscription.ref().qualifiedName());
            finding.detail = Message::tr(
                "One Manual Subscription makes every InstallPlan of its namespace Manual. Operators that should update by themselves need a namespace of their own.");
            for (const Object* neighbour : cluster.all(kinds::Subscription, ns)) {
                if (isManual(*neighbour))
                    finding.evidence.push_back(Evidence::of(neighbour->spec()["installPlanApproval"], neighbour->ref(),
                                                            Message::tr("The Manual Subscription")));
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
