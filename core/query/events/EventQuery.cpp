#include "core/query/events/EventQuery.h"

#include "core/base/Text.h"

namespace gs {

namespace {

bool matchesApartFromTime(const Event& event, const EventQuery& query)
{
    if ((query.warningsOnly && !event.isWarning) || (query.ns && event.object->ns() != *query.ns)
        || (query.about && !isAbout(event, *query.about)))
        return false;
    const std::string subject = concat(event.subject.kind, "/", event.subject.name);
    return query.words.matches(std::array<std::string_view, 6>{event.isWarning ? "Warning" : "Normal", event.reason,
                                                               subject, event.object->ns(), event.source,
                                                               event.message});
}

bool overlaps(const Event& event, const TimeRange& range)
{
    return event.last >= range.begin && (event.count > 1 && event.first ? event.first : event.last) <= range.end;
}

/// It spans all events, so that a filter leaves its axis where it is.
std::optional<EventHistogram> emptyHistogram(const std::vector<Event>& all)
{
    constexpr std::size_t buckets = 120;
    const auto first = std::ranges::find_if(all, [](const Event& event) { return event.last.has_value(); });
    if (first == all.end())
        return std::nullopt;
    return EventHistogram{{*first->last, *all.back().last + std::chrono::seconds(1)},
                          std::vector<double>(buckets),
                          std::vector<double>(buckets)};
}

void count(EventHistogram& histogram, const Event& event)
{
    std::vector<double>& counts = event.isWarning ? histogram.warnings : histogram.others;
    const double share = toSeconds(*event.last - histogram.range.begin) / toSeconds(histogram.range.length());
    ++counts[std::min(std::size_t(share * double(counts.size())), counts.size() - 1)];
}

} // namespace

EventListing EventListing::of(const std::vector<Event>& all, const EventQuery& query)
{
    EventListing listing{.histogram = emptyHistogram(all)};
    for (const Event& event : all) {
        if (!matchesApartFromTime(event, query))
            continue;
        if (event.last)
            count(*listing.histogram, event);
        if (!query.range || overlaps(event, *query.range))
            listing.events.push_back(&event);
    }
    std::ranges::reverse(listing.events);
    return listing;
}

bool isAbout(const Event& event, const ObjectRef& ref)
{
    return event.subject.name == ref.name && event.subject.kind == ref.kind
        && (ref.ns.empty() || event.subject.ns == ref.ns);
}

ObjectRef subjectIn(const Cluster& cluster, const Event& event)
{
    if (cluster.findEverSeen(event.subject))
        return event.subject;
    const auto found
        = std::ranges::find_if(cluster.objects(), [&](const Object& o) { return isAbout(event, o.ref()); });
    return found == cluster.objects().end() ? event.subject : found->ref();
}

std::vector<std::string> namespacesOf(const std::vector<Event>& events)
{
    std::set<std::string_view> names;
    for (const Event& event : events)
        names.insert(event.object->ns());
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace gs
