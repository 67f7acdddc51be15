#pragma once

#include "core/query/palette/Ranking.h"
#include "core/rules/Finding.h"

namespace gs {

class Cluster;

/// A finding, an object, or with neither, a place in a file.
struct Destination {
    const Finding* finding = nullptr;
    ObjectRef object;
    SourceRef place;
};

/// All that can be gone to by name: findings, logs, objects and the other files. Get it with Cluster::derived().
struct Destinations {
    std::vector<Pickable> entries;
    std::vector<Destination> targets; ///< One for each entry.

    static Destinations build(const Cluster& cluster);
};

} // namespace gs
