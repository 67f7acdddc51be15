#pragma once

#include "core/rules/platform/Platform.h"

namespace gs::platform {

std::vector<Rule> volumeRules();
Rule claimUnboundRule();
/// The input shows that a provisioner has not had the usual time for this claim yet.
bool isNewlyRequested(const Cluster& cluster, const ObjectRef& ref);

/// From the pod's workload down to a claim that the pod waits for.
std::vector<ObjectRef> chainToClaim(const Cluster& cluster, const Object& pod, const ObjectRef& claim);

} // namespace gs::platform
