#include "core/analysis/admission/Refusals.h"
#include "core/analysis/relations/Mentions.h"
#include "core/rules/platform/workloads/WorkloadRules.h"
#include "core/rules/signatures/KnownWords.h"

namespace gs::platform {

namespace {

/// Manifests are applied in any order, so a workload can be a little older than its account.
constexpr auto accountGrace = 2min;

void blameQuota(Finding& finding, const QuotaRefusal& refusal)
{
    const QuotaLine& line = refusal.line;
    const std::string workload = finding.subject.display();
    const std::string& quota = line.quota->name();
    if (!refusal.needed) {
        finding.title
            = Message::tr("%1 cannot create pods: ResourceQuota %2 demands %3, which container %4 does not set")
                  .arg(workload)
                  .arg(quota)
                  .arg(line.resource())
                  .arg(refusal.demand.text());
    } else if (line.resource().ends_with("pods")) {
        finding.title = Message::tr("%1 cannot create pods: ResourceQuota %2 allows %3, and there are %4")
                            .arg(workload)
                            .arg(quota)
                            .arg(line.hard.text())
                            .arg(line.used.text());
    } else {
        finding.title = Message::tr("%1 cannot create pods: each needs %2 of %3, and ResourceQuota %4 has %5 left")
                            .arg(workload)
                            .arg(amountOf(line, *refusal.needed))
                            .arg(line.resource())
                            .arg(quota)
                            .arg(amountOf(line, line.left()));
    }
    if (refusal.needed) {
        setFact(finding, {"requested", amountOf(line, *refusal.needed)});
        finding.remedy = Message::tr("Raise the namespace's ResourceQuota, or lower what its pods request.");
    }
    addEvidence(finding, Evidence::of(refusal.demand, finding.subject, Message::tr("What its pods ask for")));
    addQuotaLine(finding, line);
}

void blameAccount(const Cluster& cluster, Finding& finding, Value account)
{
    finding.severity = afterGrace(cluster, finding.since, accountGrace);
    finding.title = Message::tr("%1 cannot create pods: its ServiceAccount %2 does not exist")
                        .arg(finding.subject.display())
                        .arg(account.text());
    finding.remedy = Message::tr("Create the ServiceAccount, or correct its name in the pod template.");
    setFact(finding, {"serviceAccount", account.string()});
    addEvidence(finding, Evidence::of(account, finding.subject, Message::tr("What its pods ask for")));
}

Finding refusedPods(const Cluster& cluster, const ObjectRef& ref, const Refusal& refusal)
{
    const std::string_view answer = refusal.answer.text();
    Finding finding{
        .severity = afterGrace(cluster, refusal.since, 0min),
        .title = Message::tr("The API server refuses the pods of %1").arg(ref.display()),
        .subject = ref,
        .since = refusal.since,
        .evidence
        = {Evidence::of(answer.empty() ? refusal.sign : refusal.answer, ref, Message::tr("No pod is created"))},
        .remedy
        = Message::tr("Supply or correct what the API server's answer names. The controller retries by itself."),
        .nextStep = Message::tr("Ask whether quotas, security context constraints or admission webhooks were changed."),
        .alsoAbout = refusal.sets};
    if (!answer.empty())
        finding.detail
            = Message::tr("No pod is created, so none shows the error. The answer was: %1").arg(excerpt(answer));
    takeKnownWords(cluster, finding, answer, {"deployment-pods-refused"});
    if (const auto webhook = failedWebhookIn(cluster, answer))
        finding.suspects = {webhook->subject};
    if (refusal.quota)
        blameQuota(finding, *refusal.quota);
    if (refusal.missingAccount)
        blameAccount(cluster, finding, refusal.missingAccount);
    addEvidence(finding, Evidence::of(refusal.refusedField, ref, Message::tr("What its pods ask for")));
    addEvidence(finding,
                Evidence::of(refusal.allowance, ObjectRef::of(kinds::Namespace, "", ref.ns),
                             Message::tr("What the namespace allows")));
    if (refusal.quota || refusal.missingAccount || refusal.refusedField)
        finding.insight = Insight::Computed;
    return finding;
}

void checkPodsRefused(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Kind kind : {kinds::Deployment, kinds::StatefulSet, kinds::DaemonSet, kinds::Job}) {
        for (const Object* workload :
             kind == kinds::Deployment ? collected(cluster, report, kind) : cluster.all(kind)) {
            if (const auto refusal = refusalOf(cluster, *workload)) {
                alike.add((refusal->quota ? refusal->quota->line.quota : workload)->ref().display(),
                          refusedPods(cluster, workload->ref(), *refusal));
            }
        }
    }
    std::move(alike).reportTo(report);
}

} // namespace

Rule podsRefusedRule()
{
    return {"deployment-pods-refused", Message::tr("A quota, constraint or webhook refuses a workload's pods"),
            needs(kinds::Deployment), checkPodsRefused, Insight::Symptom};
}

} // namespace gs::platform
