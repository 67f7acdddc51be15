#pragma once

#include "core/document/Document.h"

#include <algorithm>

namespace gs {

/// The most of a resource that a pod's containers need at any stage: init containers run one by one, beside the
/// sidecars that have started before them. `amountOf` gives what one container needs.
template <typename AmountOf>
double peakDemand(Value podSpec, const AmountOf& amountOf)
{
    double running = 0;
    double peak = 0;
    for (const Value container : podSpec["initContainers"]) {
        const double stage = running + amountOf(container);
        peak = std::max(peak, stage);
        if (container["restartPolicy"].text() == "Always")
            running = stage;
    }
    for (const Value container : podSpec["containers"])
        running += amountOf(container);
    return std::max(peak, running);
}

} // namespace gs
