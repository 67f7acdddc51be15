#include "core/analysis/writes/Grouping.h"

#include "core/base/Job.h"

namespace gs {

namespace {

/// A burst within a few seconds has no rate worth giving, least of all from times in whole seconds.
constexpr std::chrono::seconds shortestRateSpan(10);

void sortByTime(std::vector<WriteAt>& writes)
{
    // The times are copied out, since following a pointer for each comparison is what would take the time.
    std::vector<std::pair<Time, WriteAt>> keyed;
    keyed.reserve(writes.size());
    for (const WriteAt& at : writes)
        keyed.emplace_back(at.write->time.value_or(Time::max()), at);
    std::ranges::stable_sort(keyed, {}, &std::pair<Time, WriteAt>::first);
    std::ranges::transform(keyed, writes.begin(), &std::pair<Time, WriteAt>::second);
}

/// The writes of a pattern arrive object by object.
void measure(WritePattern& pattern)
{
    const ObjectWrites* last = nullptr;
    for (const auto& [object, write] : pattern.writes) {
        pattern.objects += object != last;
        pattern.namespaces += !object->ref.ns.empty() && (!last || (object != last && object->ref.ns != last->ref.ns));
        last = object;
        if (write->time)
            widen(pattern.span, *write->time);
        pattern.spanIsEstimate |= write->timeIsEstimate;
    }
    sortByTime(pattern.writes);
}

} // namespace

std::optional<double> WritePattern::perMinute(std::optional<Duration> duration) const
{
    if (!duration && span && span->length() >= shortestRateSpan && !example().isNet)
        duration = span->length();
    return duration ? std::optional(double(writes.size()) * 60 / toSeconds(*duration)) : std::nullopt;
}

std::vector<const ObjectWrites*> KindWrites::mostWrittenFirst() const
{
    std::vector<const ObjectWrites*> sorted;
    for (const ObjectWrites& object : objects)
        sorted.push_back(&object);
    std::ranges::stable_sort(sorted, std::greater(), [](const ObjectWrites* object) { return object->writes.size(); });
    return sorted;
}

const ObjectWrites& KindWrites::mostTelling() const
{
    return *std::ranges::max_element(objects, {}, [](const ObjectWrites& object) {
        return std::tuple(object.writes.size(), object.stamp > CopyStamp::Equal, !object.isCopy);
    });
}

std::vector<WritePattern> KindWrites::patternsIn(std::optional<TimeRange> range) const
{
    std::map<std::tuple<std::size_t, bool, WriteClass, std::string_view, std::string_view>, WritePattern> byLikeness;
    for (const ObjectWrites& object : objects) {
        for (const Write& write : object.writes) {
            if (!write.isIn(range))
                continue;
            WritePattern& pattern
                = byLikeness[{object.family, object.isCopy, write.type, write.fields(), write.writerName()}];
            pattern.family = families.empty() ? nullptr : &families[object.family];
            pattern.writes.push_back({&object, &write});
        }
    }
    std::vector<WritePattern> found;
    for (auto& [likeness, pattern] : byLikeness)
        found.push_back(std::move(pattern));
    parallelFor(found.size(), [&](std::size_t i) { measure(found[i]); });
    std::ranges::stable_sort(found, std::greater(), [](const WritePattern& pattern) { return pattern.writes.size(); });
    return found;
}

void groupWrites(KindWrites& kind)
{
    kind.patterns = kind.patternsIn(std::nullopt);
    for (const WritePattern& pattern : kind.patterns) {
        if (pattern.span) {
            widen(kind.span, pattern.span->begin);
            widen(kind.span, pattern.span->end);
        }
        kind.spanIsEstimate |= pattern.spanIsEstimate;
    }
}

} // namespace gs
