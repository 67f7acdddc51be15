#pragma once

#include "core/base/Job.h"
#include "core/model/Snapshot.h"

namespace gs {

/// A log that has lines in a range of time, and how many.
struct NearbyLog {
    Log log;
    std::uint64_t lines = 0;
    std::uint64_t warnings = 0;
    std::uint64_t errors = 0;
};

/// The logs that have lines in `range`: those of the pod and the namespace of `origin` first, then by their errors and
/// warnings. The range is found by bisection, so a log's size hardly matters.
std::vector<NearbyLog> nearbyLogs(const Cluster& cluster, TimeRange range, const Log& origin, const Job& job = {});

} // namespace gs
