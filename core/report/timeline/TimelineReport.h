#pragma once

#include <string>

namespace gs {

class Snapshot;

/// What the `timeline` command prints.
std::string timelineText(const Snapshot& snapshot);
std::string timelineJson(const Snapshot& snapshot);

} // namespace gs
