#include "core/analysis/sync/AttemptWords.h"
#include "core/analysis/sync/FailureDelays.h"
#include "core/base/Text.h"
#include "core/rules/cvo/CvoRules.h"

namespace gs {

namespace {

std::int64_t wholeSeconds(Duration duration)
{
    return std::chrono::round<std::chrono::seconds>(duration).count();
}

Message detailOf(const FailureDelay& delay)
{
    std::vector<Message> parts;
    for (const DelayPart& part : delay.parts)
        parts.push_back(part.inWords());
    std::vector<Message> sentences{Message::tr("It failed at %1.").arg(delay.faultAt)};
    if (delay.firstLoggedAt)
        sentences.push_back(
            Message::tr("The cluster-version operator first logged that at %1.").arg(*delay.firstLoggedAt));
    if (delay.reportedAt) {
        sentences.push_back((delay.atLeast ? Message::tr("Status could not show it before %1.")
                                           : Message::tr("Status showed it at %1."))
                                .arg(*delay.reportedAt));
    }
    sentences.push_back(Message::tr("Status changes only when an attempt ends. The delay is made up of: %1.")
                            .arg(Message::joined(parts, "; ")));
    if (!delay.reportedAs.empty()) {
        sentences.push_back(
            Message::tr("The report also has the wrong message: \"%1\" hides that the Job had already failed.")
                .arg(delay.reportedAs));
    }
    return Message::joined(sentences);
}

Finding findingOn(const FailureDelay& delay)
{
    const bool isDownload = delay.subject.is(kinds::Job);
    const bool waitedOut = std::ranges::any_of(
        delay.parts, [](const DelayPart& part) { return part.timedOut || part.kind == DelayPart::Kind::Unexplained; });
    const std::optional<std::string> fixedIn
        = !waitedOut && delay.reportedAt ? std::nullopt : std::optional<std::string>(isDownload ? "4.11" : "4.12");
    std::vector<std::string> parts;
    for (const DelayPart& part : delay.parts)
        parts.push_back(concat(part.id(), ": ", std::to_string(wholeSeconds(part.range.length())), " s"));

    Finding finding{.certainty = delay.atLeast ? Certainty::Inferred : Certainty::Observed,
                    .title = delay.inWords(),
                    .detail = detailOf(delay),
                    .subject = delay.subject,
                    .since = delay.faultAt,
                    .evidence = delay.evidence,
                    .facts = {{"faultAt", delay.faultAt},
                              Fact::of("firstLoggedAt", delay.firstLoggedAt),
                              Fact::of("attemptEndedAt", delay.attemptEndedAt),
                              Fact::of("reportedAt", delay.reportedAt),
                              {"delaySeconds", std::int64_t(delay.wholeSeconds().count())},
                              {"normalSeconds", wholeSeconds(delay.normal)},
                              {"parts", parts},
                              Fact::of("fixedIn", fixedIn)},
                    .role = ChainRole::Aside};
    if (!fixedIn)
        finding.remedy = Message::tr("No attempt timed out, so look on the timeline for slow attempts or a restart.");
    else if (isDownload)
        finding.remedy = Message::tr("Fixed in 4.11, and in 4.10 and 4.9 from April and August 2022 (bug 2062568): a "
                                     "failed Job is reported at once. Until then, read the Job's own status.");
    else
        finding.remedy = Message::tr("Fixed in 4.12 (cluster-version-operator pull request 577): an unhealthy "
                                     "Deployment or operator no longer holds an attempt until it times out.");
    finding.nextStep
        = Message::tr("Look for the cause of the failure before %1, not at the time of the report.").arg(delay.faultAt);
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const auto& measured = cluster.derived<FailureDelays>();
    for (const FailureDelay& delay : measured.delays) {
        if (delay.late)
            report.add(findingOn(delay));
    }
    for (const ObjectRef& subject : measured.untimed) {
        report.cannotTell(
            Message::tr("A log of the cluster-version operator that reaches back to the failure of %1: %2")
                .arg(subject.display())
                .arg(collectCvoLog));
    }
    if (measured.delays.empty() && measured.untimed.empty()
        && (!cluster.covers(kinds::Deployment)
            || (!cluster.clusterVersion() && cluster.derived<SyncHistory>().attempts.empty())))
        report.cannotTell();
}

} // namespace

Rule lateFailureReportRule()
{
    return {"cvo-late-failure-report",
            Message::tr("ClusterVersion reported a failed Deployment or download long after it failed"),
            Message::tr("The failed Deployment or Job, ClusterVersion and the cluster-version operator's log: "
                        "oc adm must-gather"),
            check};
}

} // namespace gs
