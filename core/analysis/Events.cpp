#include "core/analysis/Events.h"

#include "core/base/Job.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/StatedAge.h"

#include <algorithm>

namespace gs {

namespace {

constexpr Kind newEvent{"events.k8s.io", "Event"};

Value firstOf(Value body, std::initializer_list<std::string_view> paths)
{
    for (const std::string_view path : paths) {
        if (const Value value = body.at(path); value && (value.isMap() || !value.text().empty()))
            return value;
    }
    return {};
}

/// Events that have expired since an earlier capture are still history, so gone ones count.
Objects eventObjects(const Cluster& cluster, std::optional<std::string_view> ns)
{
    Objects found;
    for (const Kind kind : {kinds::Event, newEvent}) {
        const auto& objects = cluster.objects();
        for (auto it = std::ranges::lower_bound(objects, ObjectRef::of(kind, ns.value_or(""), ""), {}, &Object::ref);
             it != objects.end() && it->ref().is(kind) && (!ns || it->ns() == *ns); ++it) {
            if (kind == kinds::Event || !cluster.findEverSeen(ObjectRef::of(kinds::Event, it->ns(), it->name())))
                found.push_back(&*it);
        }
    }
    return found;
}

std::vector<Event> sortedEvents(const Objects& objects)
{
    std::vector<Event> events;
    for (const Object* object : objects) {
        if (!object->damaged())
            events.push_back(Event::of(*object));
    }
    std::ranges::stable_sort(
        events, {}, [](const Event& event) { return std::pair(event.last, -event.lastAge.value_or(Duration::max())); });
    return events;
}

/// Events by what they are about. A namespace is parsed when it is first asked for.
class EventIndex {
public:
    static EventIndex build(const Cluster&) { return {}; }

    /// With no `ns`, from all namespaces.
    void addAbout(const Cluster& cluster, std::optional<std::string_view> ns, const ObjectRef& subject,
                  Objects& found) const
    {
        const std::lock_guard lock(m_mutex);
        const auto [entry, isNew] = m_namespaces.try_emplace(std::optional<std::string>(ns));
        BySubject& events = entry->second;
        if (isNew) {
            for (const Object* event : eventObjects(cluster, ns)) {
                const Value about = firstOf(event->body(), {"involvedObject", "regarding"});
                events[{about["kind"].text(), about["name"].text()}].push_back(event);
            }
        }
        if (const auto own = events.find({subject.kind, subject.name}); own != events.end())
            found.insert(found.end(), own->second.begin(), own->second.end());
    }

private:
    using BySubject = std::map<std::pair<std::string_view, std::string_view>, Objects>;

    mutable std::mutex m_mutex;
    mutable std::map<std::optional<std::string>, BySubject> m_namespaces;
};

} // namespace

Event Event::of(const Object& object)
{
    const Value body = object.body();
    const Value subject = firstOf(body, {"involvedObject", "regarding"});
    Event event{.object = &object};
    event.subject = ObjectRef::fromApiVersion(subject["apiVersion"].text(), subject["kind"].text(),
                                              subject["namespace"].text(), subject["name"].text());
    // The cluster-version operator puts its own namespace on the cluster-scoped ClusterVersion.
    if (event.subject.is(kinds::ClusterVersion))
        event.subject.ns.clear();
    event.reason = body["reason"].text();
    event.messageValue = firstOf(body, {"message", "note"});
    event.message = event.messageValue.text();
    event.source = firstOf(body, {"source.component", "reportingComponent", "reportingController"}).text();
    event.isWarning = body["type"].text() == "Warning";
    event.count
        = std::max<std::int64_t>(firstOf(body, {"series.count", "count", "deprecatedCount"}).integer().value_or(1), 1);
    event.first
        = firstOf(body, {"firstTimestamp", "deprecatedFirstTimestamp", "eventTime", "metadata.creationTimestamp"})
              .time();
    // A series goes on after the older fields have stopped being written.
    for (const std::string_view path :
         {"lastTimestamp", "series.lastObservedTime", "deprecatedLastTimestamp", "eventTime"})
        event.last = std::max(event.last, body.at(path).time());
    if (!event.last)
        event.last = event.first;
    event.lastAge = paste::statedAge(body["metadata"]);
    event.firstAge = std::max(event.lastAge, paste::statedAge(body.at("described.first")));
    return event;
}

std::vector<Event> eventsIn(const Cluster& cluster, std::string_view ns)
{
    return sortedEvents(eventObjects(cluster, ns));
}

std::vector<Event> eventsAbout(const Cluster& cluster, const ObjectRef& subject)
{
    // Events about objects that have no namespace are filed under "default".
    const std::string_view ns = subject.is(kinds::ClusterVersion) ? "openshift-cluster-version"
        : subject.ns.empty()                                      ? "default"
                                                                  : std::string_view(subject.ns);
    // A pasted table may not say which namespace its pods or its events are in.
    const bool unplaced = subject.ns.empty() && subject.is(kinds::Pod);
    const EventIndex& index = cluster.derived<EventIndex>();
    Objects objects;
    index.addAbout(cluster, unplaced ? std::nullopt : std::optional(ns), subject, objects);
    if (!unplaced)
        index.addAbout(cluster, "", subject, objects);
    return sortedEvents(objects);
}

AllEvents AllEvents::build(const Cluster& cluster)
{
    const Objects objects = eventObjects(cluster, std::nullopt);
    parallelFor(objects.size(), [&](std::size_t i) { objects[i]->body(); });
    return {sortedEvents(objects)};
}

} // namespace gs
