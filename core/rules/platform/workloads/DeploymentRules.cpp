#include "core/analysis/admission/Refusals.h"
#include "core/rules/chains/Leads.h"
#include "core/rules/platform/Platform.h"

namespace gs::platform {

namespace {

/// The default of progressDeadlineSeconds.
constexpr auto unavailableGrace = 10min;

void checkStalled(const Cluster& cluster, Report& report)
{
    std::map<std::string, bool> podsCollected;
    for (const Object* deployment : collected(cluster, report, kinds::Deployment)) {
        const Condition progressing = conditionOf(*deployment, "Progressing");
        const Condition available = conditionOf(*deployment, "Available");
        const bool timedOut = progressing.isFalse();
        const bool down
            = available.isFalse() && available.since && outlasted(cluster, available.since, unavailableGrace);
        if ((!timedOut && !down) || isRolledOut(*deployment) || conditionOf(*deployment, "ReplicaFailure").isTrue())
            continue;
        const ObjectRef& ref = deployment->ref();
        Finding finding{.severity = afterGrace(cluster, std::nullopt, 0min),
                        .subject = ref,
                        .since = down ? available.since : progressing.since,
                        .remedy = Message::tr("Mend what stops the new pods; the rollout then goes on by itself."),
                        .suspects = {ref}};
        if (timedOut)
            finding.evidence.push_back(Evidence::of(progressing, ref));
        if (available.isFalse())
            finding.evidence.push_back(Evidence::of(available, ref));
        finding.title = (timedOut ? Message::tr("Deployment %1 cannot roll out")
                                  : Message::tr("Deployment %1 has too few pods available"))
                            .arg(ref.qualifiedName());
        finding.detail = available.isTrue()
            ? Message::tr("Its new pods did not become ready within the progress deadline. The old ones still serve.")
            : Message::tr("Its pods do not become ready.");
        if (!podsCollected.contains(ref.ns))
            podsCollected[ref.ns] = ref.ns.empty() || cluster.covers(kinds::Pod, ref.ns);
        finding.nextStep = podsCollected[ref.ns]
            ? Message::tr("Ask for `oc describe pods%1`.").arg(namespaceFlag(ref))
            : Message::tr("Its pods were not collected, so the reason cannot be seen. Ask for `%1`.")
                  .arg(inspectCommand(ref));
        report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> deploymentRules()
{
    return {{"deployment-stalled", Message::tr("A Deployment passed its progress deadline or stays unavailable"),
             needs(kinds::Deployment), checkStalled, Insight::Symptom}};
}

} // namespace gs::platform
