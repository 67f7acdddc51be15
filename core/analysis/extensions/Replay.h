#pragma once

#include "core/analysis/extensions/Extensions.h"

namespace gs {

/// Plays all sightings in order, and returns what each extension is and has been. It judges nothing.
std::vector<Extension> replayExtensions(const Cluster& cluster);

/// Puts the revisions in order, marks those that came back, and describes each moment of the history.
void narrateHistory(Extension& extension);

} // namespace gs
