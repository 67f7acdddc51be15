#pragma once

#include "core/analysis/machines/MachineCycles.h"

namespace gs {

struct MachineSummary {
    std::string name; ///< Empty for the cycles whose lines name no Machine.
    const Object* object = nullptr; ///< Null if only the log knows of it.
    std::string phase;
    std::string node;
    std::vector<const ReconcileCycle*> cycles;
    std::size_t failedCycles = 0;
};

/// The Machines that were collected or logged, by name. Get it with Cluster::derived().
struct MachineOverview {
    std::vector<MachineSummary> machines;

    static MachineOverview build(const Cluster& cluster);
};

} // namespace gs
