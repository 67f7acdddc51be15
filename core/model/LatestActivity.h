#pragma once

#include "core/base/Time.h"

namespace gs {

class Cluster;

/// The case's clock: when its latest capture ended or, for data that has no capture time, when it last shows
/// something happening. Ask through Cluster::now().
struct LatestActivity {
    std::optional<Time> time;
    /// The same, unless the case holds dumps from well after that of its operators. What those show ages up to this.
    std::optional<Time> latest;

    static LatestActivity build(const Cluster& cluster);
};

/// The same without looking at logs.
std::optional<Time> latestActivityOfObjects(const Cluster& cluster);

} // namespace gs
