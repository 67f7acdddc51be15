#pragma once

#include "core/analysis/placement/Verdict.h"
#include "core/base/Message.h"

namespace gs::placement {

/// A clause that says why the pod has no node: "it does not tolerate the taint gpu=true on 3 nodes".
Message causeInWords(const Verdict& verdict);
Message remedyFor(const Verdict& verdict);
/// A heading: "Taints".
Message demandInWords(Demand demand);
/// A few words for one node under that heading.
Message obstacleInBrief(const Obstacle& obstacle);
/// As in JSON: "taint".
std::string_view demandId(Demand demand);
/// "zone in (a, b), !spot", for a label selector or for nodeSelectorTerms.
std::string selectorText(Value selector);

} // namespace gs::placement
