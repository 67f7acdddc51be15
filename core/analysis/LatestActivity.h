#pragma once

#include "core/base/Time.h"

namespace gs {

class Cluster;

/// The case's clock: when its latest capture ended or, for data that has no capture time, when it last shows
/// something happening. Ask through Cluster::now().
struct LatestActivity {
    std::optional<Time> time;

    static LatestActivity build(const Cluster& cluster);
};

/// The same without looking at logs.
std::optional<Time> latestActivityOfObjects(const Cluster& cluster);

} // namespace gs
