#pragma once

#include "core/analysis/monitoring/Alerts.h"
#include "core/rules/Finding.h"

namespace gs {

/// The alerts about any object of a finding or of those folded under it, in the order of ActiveAlerts, which this
/// builds if need be.
std::vector<const Alert*> alertsAbout(const Cluster& cluster, const Finding& finding);

} // namespace gs
