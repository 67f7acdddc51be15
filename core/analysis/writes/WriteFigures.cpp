#include "core/analysis/writes/WriteFigures.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/base/AdvisedCommand.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <cmath>

namespace gs {

WriteFigures::WriteFigures(const WriteCounts& counts, const WriteSources& sources)
    : isLowerBound(counts[WriteClass::Undecided] > 0 || sources.gaps || !sources.seesEveryWrite())
{
    if (sources.audit) {
        requests = counts.requests;
        noOps = counts[WriteClass::NoOp];
        conflicts = counts[WriteClass::Conflict];
    }
    if (sources.seesEveryWrite() || sources.snapshots)
        storedAtLeast = counts.stored();
    if (counts[WriteClass::Undecided] == 0 && !sources.gaps)
        stored = storedAtLeast;
    if (sources.bodies) {
        timestampOnly = counts[WriteClass::TimestampOnly];
        meaningful = counts[WriteClass::Meaningful];
    }
}

std::string WriteFigures::storedText(std::string_view unknown) const
{
    if (!storedAtLeast)
        return std::string(unknown);
    return concat(isLowerBound && stored != 0 ? "≥ " : "", std::to_string(*storedAtLeast));
}

std::string_view writeClassId(WriteClass type)
{
    constexpr std::array<std::string_view, writeClassCount> ids{
        "created",    "deleted", "meaningful", "timestamp-only", "bookkeeping-only",
        "uncompared", "no-op",   "conflict",   "refused",        "undecided"};
    return ids[std::size_t(type)];
}

Message writeClassInWords(WriteClass type)
{
    static const std::array<Message, writeClassCount> words{
        Message::tr("Created"),        Message::tr("Deleted"),          Message::tr("Meaningful"),
        Message::tr("Timestamp only"), Message::tr("Bookkeeping only"), Message::tr("Stored, no diff"),
        Message::tr("Stored nothing"), Message::tr("Conflict"),         Message::tr("Refused"),
        Message::tr("Outcome unknown")};
    return words[std::size_t(type)];
}

Message writesInWords(const WriteHistory& history, const KindWrites& kind)
{
    const WriteFigures figures(kind.counts, kind.sources);
    if (!figures.storedAtLeast && kind.families.empty())
        return Message::tr("The input holds no record of writes to this kind.");
    if (!figures.storedAtLeast)
        return Message::joined(
            {Message::tr("%n {original|originals}", nullptr, std::ssize(kind.families)),
             Message::tr("%n {copy|copies}", nullptr, std::ranges::count_if(kind.objects, &ObjectWrites::isCopy)),
             Message::tr("no record of writes")},
            " · ");
    std::vector<Message> parts;
    if (figures.requests)
        parts.push_back(Message::tr("%n {request|requests}", nullptr, *figures.requests));
    parts.push_back(Message::tr("%1 stored").arg(figures.storedText("")));
    if (figures.timestampOnly) {
        parts.push_back(Message::tr("%1 timestamp only").arg(*figures.timestampOnly));
        parts.push_back(Message::tr("%1 meaningful").arg(*figures.meaningful));
    }
    if (figures.requests) {
        parts.push_back(Message::tr("%1 stored nothing").arg(*figures.noOps));
        parts.push_back(Message::tr("%n {conflict|conflicts}", nullptr, *figures.conflicts));
    }
    if (const auto share = history.shareOfAll(kind.counts.all()))
        parts.push_back(Message::tr("%1 % of all writes").arg(std::lround(100 * *share)));
    return Message::joined(parts, " · ");
}

Message writeLimitsInWords(const KindWrites& kind)
{
    const WriteSources& sources = kind.sources;
    std::vector<Message> limits;
    if (!sources.seesEveryWrite()) {
        limits.push_back(
            sources.snapshots
                ? Message::tr("Snapshots show only the net change between them, so counts and rates are lower bounds.")
                : Message::tr(
                      "One snapshot shows each object's last write and phase history, and how copies stand to their original, but no count or rate."));
    } else if (!sources.audit) {
        limits.push_back(Message::tr("Requests that stored nothing show only in audit logs."));
    } else if (kind.counts.requests > 0 && !sources.bodies) {
        limits.push_back(Message::tr(
            "The audit log has no bodies: what was stored is inferred from the resourceVersions sent, and what changed is not known."));
    }
    if (sources.gaps)
        limits.push_back(Message::tr("The recording has a gap, so counts and rates are lower bounds."));
    if (kind.spanIsEstimate && sources.seesEveryWrite())
        limits.push_back(
            Message::tr("The capture has no clock, so times and rates come from timestamps inside the objects."));
    if (std::ranges::any_of(kind.families, &CsvFamily::inferred))
        limits.push_back(Message::tr("Copies are inferred from one name recurring in many namespaces."));
    return Message::joined(limits);
}

Message copyStampInWords(CopyStamp stamp)
{
    static const std::array words{Message(), Message::tr("equal"), Message::tr("later"), Message::tr("earlier")};
    return words[std::size_t(stamp)];
}

Message copyStampsInWords(std::span<const ObjectWrites* const> copies)
{
    std::vector<Message> parts;
    for (const CopyStamp stamp : {CopyStamp::Later, CopyStamp::Earlier, CopyStamp::Equal}) {
        if (const auto count = std::ranges::count(copies, stamp, &ObjectWrites::stamp); count > 0)
            parts.push_back(Message::tr("%1 %2").arg(count).arg(copyStampInWords(stamp)));
    }
    return Message::joined(parts, ", ");
}

Message patternSubjectInWords(const WritePattern& pattern)
{
    if (pattern.ofCopies())
        return Message::tr("copies of %1").arg(pattern.family->ref.name);
    if (pattern.objects == 1)
        return Message::verbatim(pattern.writes.front().object->ref.qualifiedName());
    return Message::tr("%n {object|objects}", nullptr, std::int64_t(pattern.objects));
}

Message watchCommand(Kind kind)
{
    const std::string resource = kind == kinds::ClusterServiceVersion
        ? "csv"
        : concat(pluralOf(kind.name), kind.group.empty() ? "" : ".", kind.group);
    return advisedCommand("timeout 600 oc get %1 -A -w -o json --output-watch-events > watch.jsonl").arg(resource);
}

Evidence evidenceOf(const Snapshot& snapshot, WriteAt at, Message note)
{
    const Write& write = *at.write;
    if (note.empty())
        note = writeClassInWords(write.type);
    if (write.diff) {
        const DocumentPtr earlier = snapshot.parse(*write.before);
        const DocumentPtr later = snapshot.parse(*write.after);
        for (const FieldChange& change : diffValues(earlier->root(), later->root())) {
            if (change.after.source().valid() && write.change(change.path))
                return Evidence::of(change.after, at.object->ref, std::move(note));
        }
    }
    return {write.source, std::move(note), {}, at.object->ref};
}

std::array<std::vector<double>, writeClassCount> bucketWrites(const KindWrites& kind, TimeRange range,
                                                              std::size_t buckets)
{
    std::array<std::vector<double>, writeClassCount> counts;
    counts.fill(std::vector<double>(buckets));
    const Duration width = std::max(range.length() / std::int64_t(buckets), Duration(1));
    for (const ObjectWrites& object : kind.objects) {
        for (const Write& write : object.writes) {
            if (write.time && range.contains(*write.time))
                ++counts[std::size_t(write.type)]
                        [std::min(std::size_t((*write.time - range.begin) / width), buckets - 1)];
        }
    }
    return counts;
}

WriteRates writeRates(const KindWrites& kind)
{
    using namespace std::chrono;
    using enum WriteClass;
    constexpr std::int64_t mostBuckets = 100;
    const Time begin = floor<seconds>(kind.span->begin);
    const seconds width = ceil<seconds>((kind.span->end - begin + 1s) / mostBuckets);
    const std::int64_t buckets = (kind.span->end - begin) / width + 1;
    WriteRates rates{{begin, begin + width * buckets}};
    const auto counts = bucketWrites(kind, rates.range, std::size_t(buckets));

    const std::vector<std::pair<Message, std::vector<WriteClass>>> groups{
        {writeClassInWords(Meaningful), {Meaningful}},
        {writeClassInWords(TimestampOnly), {TimestampOnly}},
        {Message::tr("Other stored"), {Created, Deleted, BookkeepingOnly, Uncompared}},
        {Message::tr("Not stored"), {NoOp, Conflict, Refused}},
        {writeClassInWords(Undecided), {Undecided}}};
    for (std::size_t index = 0; index < groups.size(); ++index) {
        std::vector<double> perMinute(counts.front().size());
        for (const WriteClass type : groups[index].second) {
            for (std::size_t bucket = 0; bucket < perMinute.size(); ++bucket)
                perMinute[bucket] += counts[std::size_t(type)][bucket] * 60 / toSeconds(width);
        }
        if (std::ranges::max(perMinute) > 0)
            rates.series.push_back({groups[index].first, index, std::move(perMinute)});
    }
    return rates;
}

} // namespace gs
