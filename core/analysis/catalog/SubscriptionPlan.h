#pragma once

#include "core/analysis/catalog/UpgradePlan.h"

namespace gs {

/// The hops that OLM v0 takes. It never compares versions: of the bundles that may follow the installed one, it takes
/// the nearest to the channel's head.
UpgradePlan planSubscription(const CatalogPackage& package, const UpgradeRequest& request,
                             const SubscriptionTerms& terms);

} // namespace gs
