#pragma once

#include "core/analysis/Events.h"

namespace gs {

/// Answers as eventsAbout() does, for a caller that asks about many objects. It reads each namespace once.
class EventIndex {
public:
    explicit EventIndex(const Cluster& cluster)
        : m_cluster(cluster)
    {
    }

    /// Oldest first.
    std::vector<Event> about(const ObjectRef& subject);
    std::optional<Event> latest(const ObjectRef& subject, std::initializer_list<std::string_view> reasons);

private:
    using ByName = std::multimap<std::string, Event, std::less<>>;

    /// With no `ns`, those of all namespaces.
    const ByName& in(const std::optional<std::string>& ns);

    const Cluster& m_cluster;
    std::map<std::optional<std::string>, ByName> m_byNamespace;
};

} // namespace gs
