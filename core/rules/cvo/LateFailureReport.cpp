#include "core/analysis/ClusterSummary.h"
#include "core/analysis/bugs/KnownBugs.h"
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

Finding findingOn(const FailureDelay& delay, std::string_view version)
{
    const KnownBug& bug = knownBug(delay.subject.is(kinds::Job) ? "2062568" : "cluster-version-operator#577");
    const bool waitedOut = std::ranges::any_of(
        delay.parts, [](const DelayPart& part) { return part.timedOut || part.kind == DelayPart::Kind::Unexplained; });
    std::optional<std::string> fixedIn;
    if ((waitedOut || !delay.reportedAt) && bug.fixedIn && bug.exposureOf(version) != Exposure::Fixed)
        fixedIn = concat(std::to_string(bug.fixedIn->major), ".", std::to_string(bug.fixedIn->minor));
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
        finding.remedy = Message::tr(
            "This is not the known defect of older releases. Look on the timeline for slow attempts or a restart.");
    else
        finding.remedy
            = Message::joined({Message::tr("This is a known defect: %1.").arg(bug.link), bug.verdictFor(version),
                               Message::tr("Without the fix, go by the object's own status.")});
    finding.nextStep
        = Message::tr("Look for the cause of the failure before %1, not at the time of the report.").arg(delay.faultAt);
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const auto& measured = cluster.derived<FailureDelays>();
    for (const FailureDelay& delay : measured.delays) {
        if (delay.late)
            report.add(findingOn(delay, cluster.derived<ClusterSummary>().version));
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
