#pragma once

#include "core/rules/platform/Platform.h"

namespace gs::platform {

/// Completes a finding about a node without a pod network: the plug-in's pod there, and the pods that wait for it.
/// Returns the cause as a clause for the title.
Message blameNetworkPlugin(const Cluster& cluster, Finding& finding);

Rule nodeAgentRule();

} // namespace gs::platform
