#pragma once

#include "core/model/Cluster.h"

namespace gs {

/// A Kubernetes Event, of either API group. The views point into the snapshot.
struct Event {
    const Object* object = nullptr;
    ObjectRef subject;
    std::string_view reason;
    std::string_view message;
    std::string_view source; ///< The component that reported it.
    bool isWarning = false;
    std::int64_t count = 1;
    std::optional<Time> first;
    std::optional<Time> last;
    /// A paste has no times, but says how long before it was made the event was first and last seen.
    std::optional<Duration> firstAge;
    std::optional<Duration> lastAge;
    Value messageValue; ///< For evidence.

    static Event of(const Object& object);
};

/// The events of one namespace, by the time they were last seen. Parses only those.
std::vector<Event> eventsIn(const Cluster& cluster, std::string_view ns);
/// The events about one object, which need not have been collected itself.
std::vector<Event> eventsAbout(const Cluster& cluster, const ObjectRef& subject);

/// Every event of a cluster, by the time it was last seen. Get it with Cluster::derived().
struct AllEvents {
    std::vector<Event> events;

    static AllEvents build(const Cluster& cluster);
};

} // namespace gs
