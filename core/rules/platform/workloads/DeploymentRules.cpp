#include "core/analysis/relations/Mentions.h"
#include "core/rules/chains/Leads.h"
#include "core/rules/platform/Platform.h"
#include "core/rules/signatures/KnownWords.h"

namespace gs::platform {

namespace {

/// The default of progressDeadlineSeconds.
constexpr auto unavailableGrace = 10min;

bool isRolledOut(const Object& deployment)
{
    const Value status = deployment.status();
    const auto wanted = deployment.spec()["replicas"].integer();
    return wanted == 0
        || (wanted && status["replicas"].integer() == wanted && status["updatedReplicas"].integer() == wanted
            && status["availableReplicas"].integer() == wanted);
}

/// The ReplicaSets that meet the refusal first, and repeat it in their conditions and events.
std::vector<ObjectRef> refusedSets(const Cluster& cluster, const Object& deployment, std::string_view message)
{
    static const Pattern podPrefix(R"re(pods "(\S+)-(?:[a-z0-9]{5})?")re");
    std::vector<ObjectRef> sets;
    if (const auto named = podPrefix.find(message))
        sets.push_back(ObjectRef::of(kinds::ReplicaSet, deployment.ns(), (*named)[1]));
    for (const Object* set : cluster.all(kinds::ReplicaSet, deployment.ns())) {
        if (set->metadata()["ownerReferences"].findItem("name", deployment.name())
            && conditionOf(*set, "ReplicaFailure").isTrue())
            sets.push_back(set->ref());
    }
    return sets;
}

void checkPodsRefused(const Cluster& cluster, Report& report)
{
    for (const Object* deployment : collected(cluster, report, kinds::Deployment)) {
        const Condition failure = conditionOf(*deployment, "ReplicaFailure");
        if (!failure.isTrue() || isRolledOut(*deployment))
            continue;
        const ObjectRef& ref = deployment->ref();
        Finding finding{
            .severity = afterGrace(cluster, failure.since, 0min),
            .title = Message::tr("The API server refuses the pods of Deployment %1").arg(ref.qualifiedName()),
            .detail = Message::tr("No pod is created, so none shows the error. The answer was: %1")
                          .arg(excerpt(failure.message)),
            .subject = ref,
            .since = failure.since,
            .evidence = {Evidence::of(failure, ref)},
            .remedy
            = Message::tr("Supply or correct what the API server's answer names. The controller retries by itself."),
            .nextStep = Message::tr("Ask whether quotas, security context constraints or admission "
                                    "webhooks were changed."),
            .alsoAbout = refusedSets(cluster, *deployment, failure.message)};
        takeKnownWords(cluster, finding, failure.message, {"deployment-pods-refused"});
        if (const auto webhook = failedWebhookIn(cluster, failure.message))
            finding.suspects = {webhook->subject};
        report.add(std::move(finding));
    }
}

void checkStalled(const Cluster& cluster, Report& report)
{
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
        finding.nextStep = cluster.covers(kinds::Pod, ref.ns) || ref.ns.empty()
            ? Message::tr("Ask for `oc describe pods%1`.").arg(namespaceFlag(ref))
            : Message::tr("Its pods were not collected, so the reason cannot be seen. Ask for `%1`.")
                  .arg(inspectCommand(ref));
        report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> deploymentRules()
{
    const Message deployments = needs(kinds::Deployment);
    return {{"deployment-pods-refused", Message::tr("A quota, constraint or webhook refuses a Deployment's pods"),
             deployments, checkPodsRefused, Insight::Symptom},
            {"deployment-stalled", Message::tr("A Deployment passed its progress deadline or stays unavailable"),
             deployments, checkStalled, Insight::Symptom}};
}

} // namespace gs::platform
