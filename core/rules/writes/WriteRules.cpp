#include "core/rules/writes/WriteRules.h"

#include "core/analysis/ClusterSummary.h"
#include "core/analysis/bugs/KnownBugs.h"
#include "core/base/AdvisedCommand.h"

#include <cmath>

namespace gs::storms {

namespace {

/// Twice the longest resync period of OLM's operators.
constexpr auto quietWhenOver = 30min;
constexpr std::size_t quotedWrites = 3;

WritePattern patternOf(const Storm& storm)
{
    return {.writes = storm.writes,
            .span = storm.span(),
            .spanIsEstimate = std::ranges::any_of(storm.writes, &Write::timeIsEstimate, &WriteAt::write)};
}

} // namespace

std::size_t Storm::objects() const
{
    std::set<const ObjectWrites*> distinct;
    for (const WriteAt& at : writes)
        distinct.insert(at.object);
    return distinct.size();
}

std::optional<TimeRange> Storm::span() const
{
    std::optional<TimeRange> range;
    for (const WriteAt& at : writes) {
        if (at.write->time)
            widen(range, *at.write->time);
    }
    return range;
}

Finding Storm::finding(const Cluster& cluster, const KindWrites& kind, const ObjectRef& subject) const
{
    const auto& history = cluster.derived<WriteHistory>();
    const WritePattern pattern = patternOf(*this);
    const bool isOver = pattern.span && observedUntil(history, kind) > pattern.span->end + quietWhenOver;
    const auto rate = pattern.perMinute();
    Finding finding{.severity = isOver ? Severity::Info : Severity::Warning,
                    .subject = subject,
                    .since = pattern.span ? std::optional(pattern.span->begin) : std::nullopt,
                    .facts = {{"writes", std::int64_t(writes.size())},
                              Fact::of("perMinute", rate ? std::optional(std::round(*rate * 10) / 10) : std::nullopt)},
                    .role = ChainRole::Aside};
    for (const WriteAt& at : std::span(writes).first(std::min(writes.size(), quotedWrites)))
        finding.evidence.push_back(evidenceOf(cluster.snapshot(), at));
    return finding;
}

Message Storm::writerInWords() const
{
    const auto named = std::ranges::find_if(writes, &Write::writer, &WriteAt::write);
    if (named == writes.end())
        return Message::tr("a writer that the input does not name");
    const Writer& writer = *named->write->writer;
    if (writer.user.empty() || writer.agent.empty())
        return Message::verbatim(writer.name());
    return Message::tr("%1 (%2)").arg(writer.name()).arg(writer.user);
}

Message Storm::paceInWords(const WriteHistory& history) const
{
    std::vector<Message> sentences;
    const WritePattern pattern = patternOf(*this);
    if (const auto rate = pattern.perMinute(); rate >= 1) {
        Message sentence = pattern.spanIsEstimate
            ? Message::tr("That is about %1 a minute, going by the timestamps inside the objects.")
            : Message::tr("That is %1 a minute.");
        sentences.push_back(std::move(sentence).arg(std::lround(*rate)));
    }
    if (const auto share = history.shareOfAll(std::int64_t(writes.size())); share >= 0.01)
        sentences.push_back(Message::tr("They are %1 % of all writes in the capture.").arg(std::lround(100 * *share)));
    return Message::joined(sentences);
}

Storm stormOnCopies(const CsvFamily& family, const std::function<bool(const ObjectWrites&, const Write&)>& wanted)
{
    Storm storm;
    for (const ObjectWrites* copy : family.copies) {
        for (const Write& write : copy->writes) {
            if (wanted(*copy, write))
                storm.writes.push_back({copy, &write});
        }
    }
    return storm;
}

std::optional<Time> observedUntil(const WriteHistory& history, const KindWrites& kind)
{
    const auto endOf
        = [](const std::optional<TimeRange>& range) { return range ? std::optional(range->end) : std::nullopt; };
    return std::max(endOf(history.auditWindow), endOf(kind.span));
}

Message remedyFor(const Cluster& cluster, std::string_view bug, const Message& update, const Message& meanwhile)
{
    const std::string& version = cluster.derived<ClusterSummary>().version;
    const Exposure exposure = knownBug(bug).exposureOf(version);
    const Message verdict = knownBug(bug).verdictFor(version);
    if (exposure == Exposure::Unknown || exposure == Exposure::Affected)
        return Message::joined({update, verdict, meanwhile});
    return Message::joined(
        {verdict,
         Message::tr("So unless the writes predate an update, look for a second olm-operator of another release.")});
}

Message askForOlmVersion()
{
    return Message::tr("Check which OLM is running: `oc get deployment -A -l app=olm-operator -o wide`.");
}

Message csvsNeeded()
{
    return Message::tr("ClusterServiceVersions: `oc adm inspect -A olm`.");
}

Message askForWatch(Kind kind)
{
    return Message::tr("Ask for a watch, `%1`, or for audit logs, `%2`.")
        .arg(watchCommand(kind))
        .arg(advisedCommand(auditLogsCommand));
}

} // namespace gs::storms

namespace gs {

std::vector<Rule> writeRules()
{
    return {storms::timestampLoopRule(), storms::noOpWritesRule(), storms::csvFlappingRule(), storms::hotLoopRule()};
}

} // namespace gs
