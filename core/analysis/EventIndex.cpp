#include "core/analysis/EventIndex.h"

#include "core/parse/paste/StatedAge.h"

#include <algorithm>

namespace gs {

const EventIndex::ByName& EventIndex::in(const std::optional<std::string>& ns)
{
    const auto [place, isNew] = m_byNamespace.try_emplace(ns);
    if (isNew) {
        for (const Event& event : ns ? eventsIn(m_cluster, *ns) : m_cluster.derived<AllEvents>().events)
            place->second.emplace(event.subject.name, event);
    }
    return place->second;
}

std::vector<Event> EventIndex::about(const ObjectRef& subject)
{
    std::vector<Event> events;
    const auto take = [&](const ByName& index) {
        for (auto [it, end] = index.equal_range(subject.name); it != end; ++it) {
            if (it->second.subject.kind == subject.kind)
                events.push_back(it->second);
        }
    };
    // A pasted table may not say which namespace its objects or its events are in.
    take(in(subject.ns.empty() ? std::nullopt : std::optional(subject.ns)));
    if (!subject.ns.empty())
        take(in(""));
    std::ranges::stable_sort(events, {}, [](const Event& event) {
        return std::pair(event.last, -paste::statedAge(event.object->metadata()).value_or(Duration()));
    });
    return events;
}

std::optional<Event> EventIndex::latest(const ObjectRef& subject, std::initializer_list<std::string_view> reasons)
{
    std::optional<Event> found;
    for (const Event& event : about(subject)) {
        if (std::ranges::find(reasons, event.reason) != reasons.end())
            found = event;
    }
    return found;
}

} // namespace gs
