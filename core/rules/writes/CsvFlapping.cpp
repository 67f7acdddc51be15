#include "core/analysis/ClusterSummary.h"
#include "core/rules/writes/WriteRules.h"

namespace gs::storms {

namespace {

constexpr std::size_t fewestRelapses = 3;
constexpr auto relapseWindow = 15min;
constexpr auto quietWhenSettled = 10min;
/// An install that never succeeds fails every five minutes, and that is a failure rather than a flap.
constexpr auto rapidRetry = 1min;
/// A relapse takes about six status writes. An install takes up to ten, one relapse included.
constexpr std::size_t fewestStatusWrites = 18;

/// The entries at which the CSV fell back from Succeeded, or failed again at once.
std::vector<const PhaseEntry*> relapsesIn(const std::vector<PhaseEntry>& phases)
{
    std::vector<const PhaseEntry*> relapses;
    std::optional<Time> lastFailure;
    for (std::size_t i = 1; i < phases.size(); ++i) {
        const PhaseEntry& entry = phases[i];
        const std::string& earlier = phases[i - 1].phase;
        const bool fails = entry.phase == "Failed" && earlier != "Failed";
        if ((earlier == "Succeeded" && (fails || entry.phase == "Pending" || entry.phase == "InstallReady"))
            || (fails && lastFailure >= entry.time - rapidRetry))
            relapses.push_back(&entry);
        lastFailure = fails ? entry.time : lastFailure;
    }
    return relapses;
}

/// The last run of `times` in which every `count` in a row lie within the window.
std::pair<std::size_t, std::size_t> lastBurst(const std::vector<Time>& times, std::size_t count)
{
    std::pair<std::size_t, std::size_t> burst;
    for (std::size_t end = count; end <= times.size(); ++end) {
        if (times[end - 1] - times[end - count] <= relapseWindow)
            burst = {burst.second > end - count ? burst.first : end - count, end};
    }
    return burst;
}

std::optional<Finding> fromPhases(const Cluster& cluster, const WriteHistory& history, const CsvFamily& family)
{
    const std::vector<const PhaseEntry*> all = relapsesIn(family.phases);
    std::vector<Time> times(all.size());
    std::ranges::transform(all, times.begin(), &PhaseEntry::time);
    const auto [first, end] = lastBurst(times, fewestRelapses);
    if (first == end)
        return std::nullopt;
    const auto relapses = std::span(all).subspan(first, end - first);
    const PhaseEntry& last = *relapses.back();
    const KindWrites& csvs = history.csvs();
    const bool isWatched = csvs.sources.seesEveryWrite() && csvs.span && csvs.span->begin <= last.time;
    const bool isOver = std::max(cluster.now(), observedUntil(history, csvs)) > last.time + quietWhenSettled;
    // Nearly every cluster has an old flap of packageserver in its history, from the install or an update.
    if (isOver && !isWatched)
        return std::nullopt;
    const UpdateState state = cluster.derived<ClusterSummary>().state;
    const bool isExpected
        = family.ref.name == "packageserver" && (state == UpdateState::Installing || state == UpdateState::Updating);
    const bool mayBeOver = !isWatched && !cluster.capturedAt() && family.phases.back().phase == "Succeeded";

    Finding finding{
        .severity = isOver || isExpected || mayBeOver ? Severity::Info : Severity::Warning,
        .title = Message::tr("ClusterServiceVersion %1 is flapping: it fell back %2 times in %3")
                     .arg(family.ref.name)
                     .arg(relapses.size())
                     .arg(last.time - relapses.front()->time),
        .detail
        = Message::tr("It last went to %1 at %2, with reason %3.").arg(last.phase).arg(last.time).arg(last.reason),
        .subject = family.ref,
        .since = relapses.front()->time,
        .facts = {{"relapses", std::int64_t(relapses.size())}, {"reason", last.reason}},
        .role = ChainRole::Aside};
    for (const PhaseEntry* entry : relapses.last(fewestRelapses)) {
        finding.evidence.push_back(entry->evidence);
        finding.evidence.back().note = Message::tr("%1: %2").arg(entry->phase).arg(entry->reason);
    }
    return finding;
}

/// Without bodies: the original's status is stored over and over, and the copies follow.
std::optional<Finding> fromRequests(const Cluster& cluster, const WriteHistory& history, const CsvFamily& family)
{
    if (!family.original || family.counts.stored() == family.original->counts.stored())
        return std::nullopt;
    std::vector<WriteAt> writes;
    std::vector<Time> times;
    for (const Write& write : family.original->writes) {
        if (write.type == WriteClass::Uncompared && write.request && write.request->toStatus) {
            writes.push_back({family.original, &write});
            times.push_back(write.request->time);
        }
    }
    const auto [first, end] = lastBurst(times, fewestStatusWrites);
    if (first == end)
        return std::nullopt;
    const Storm storm{{writes.begin() + std::ptrdiff_t(first), writes.begin() + std::ptrdiff_t(end)}};
    Finding finding = storm.finding(cluster, history.csvs(), family.ref);
    finding.certainty = Certainty::Inferred;
    finding.title = Message::tr("ClusterServiceVersion %1 seems to be flapping: its status changed %2 times in %3")
                        .arg(family.ref.name)
                        .arg(storm.writes.size())
                        .arg(times[end - 1] - times[first]);
    finding.detail = Message::tr("The audit log has no bodies, so it does not show the phases.");
    return finding;
}

/// Pasted rows of `oc get csv -w` have phases but no times.
std::optional<Finding> fromRows(const Cluster& cluster, const WriteHistory& history, const CsvFamily& family)
{
    if (!family.original || !family.phases.empty())
        return std::nullopt;
    Storm storm;
    for (const Write& write : family.original->writes) {
        const ChangedField* phase = write.change("status.phase");
        if (phase && phase->before == "\"Succeeded\"" && phase->after != "\"Replacing\"")
            storm.writes.push_back({family.original, &write});
    }
    if (storm.writes.size() < fewestRelapses)
        return std::nullopt;
    Finding finding = storm.finding(cluster, history.csvs(), family.ref);
    finding.certainty = Certainty::Inferred;
    finding.title = Message::tr("ClusterServiceVersion %1 seems to be flapping: it left Succeeded %2 times")
                        .arg(family.ref.name)
                        .arg(storm.writes.size());
    finding.detail = Message::tr("The input does not show when, or why.");
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const auto& history = cluster.derived<WriteHistory>();
    if (history.csvs().families.empty() && !history.auditWindow)
        return report.cannotTell();
    for (const CsvFamily& family : history.csvs().families) {
        auto finding = fromPhases(cluster, history, family);
        if (!finding)
            finding = fromRequests(cluster, history, family);
        if (!finding)
            finding = fromRows(cluster, history, family);
        if (!finding)
            continue;
        const auto copies = std::int64_t(family.copies.size());
        finding->facts.insert(finding->facts.begin(), {"copies", copies});
        if (copies > 0) {
            finding->detail = Message::joined(
                {finding->detail,
                 Message::tr(
                     "Each change is also written to its %n {copy|copies}. That is copying as designed, in every release, and not bug 1905599.",
                     nullptr, copies)});
        }
        finding->remedy = Message::tr(
            "Find out why the operator's Deployment or API service keeps becoming unavailable or being changed. The writes stop when the CSV stays Succeeded.");
        finding->nextStep
            = Message::tr(
                  "Read the messages in status.conditions, and collect the operator's pods and events: `oc adm inspect ns/%1`.")
                  .arg(family.ref.ns.empty() ? "NAMESPACE" : family.ref.ns);
        report.add(std::move(*finding));
    }
}

} // namespace

Rule csvFlappingRule()
{
    return {"csv-flapping", Message::tr("A CSV keeps falling back from Succeeded, and its copies follow"), csvsNeeded(),
            check};
}

} // namespace gs::storms
