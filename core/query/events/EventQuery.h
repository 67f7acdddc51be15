#pragma once

#include "core/analysis/Events.h"
#include "core/query/objects/Selectors.h"

namespace gs {

struct EventQuery {
    std::optional<std::string> ns;
    WordFilter words;
    bool warningsOnly = false;
    std::optional<ObjectRef> about;
    /// A repeated event is in the range if that overlaps the time from its first to its last sighting.
    std::optional<TimeRange> range;
};

/// How many events were last seen in each of the equal parts of a range.
struct EventHistogram {
    TimeRange range;
    std::vector<double> warnings;
    std::vector<double> others;
};

struct EventListing {
    std::vector<const Event*> events; ///< The last seen first.
    /// Ignores the query's range, so that another can be picked on it. Nothing if no event has a time.
    std::optional<EventHistogram> histogram;

    /// `all` is sorted by the time last seen, and must outlive the listing.
    static EventListing of(const std::vector<Event>& all, const EventQuery& query);
};

/// Many events give their subject no API version, so the group does not count.
bool isAbout(const Event& event, const ObjectRef& ref);
/// The object that an event is about, with the group that the cluster has it in.
ObjectRef subjectIn(const Cluster& cluster, const Event& event);
std::vector<std::string> namespacesOf(const std::vector<Event>& events);

} // namespace gs
