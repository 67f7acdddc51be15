#pragma once

#include "core/analysis/Events.h"

namespace gs {

/// Whether an object has since got past the step at which an event of this reason says that it failed.
bool hasOvercome(const Object& object, std::string_view reason);

/// How long ago an event was last seen, by its time or by what a paste says.
std::optional<Duration> ageOf(const Cluster& cluster, const Event& event);

/// The latest Warning about an object that has one of `reasons` and holds `text`.
std::optional<Event> latestWarning(const Cluster& cluster, const ObjectRef& subject,
                                   std::initializer_list<std::string_view> reasons, std::string_view text = {});

} // namespace gs
