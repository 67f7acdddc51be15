#pragma once

#include "core/sample/GatherBuilder.h"

namespace gs::test {

/// A node, and namespaces "shop" and "other" with a Deployment, pods, events, a log and a custom kind. Pod web-2
/// cannot pull its image.
GatherBuilder shopGather(std::string_view capturedAt = "2026-03-10T12:00:00Z");
/// A config with /etc/chrony.conf at the `data:` URL `source`, and a unit.
std::string machineConfig(std::string_view name, std::string_view created, std::string_view source);

} // namespace gs::test
