#pragma once

#include "core/model/Object.h"

#include <map>

// What a pod takes up on its node.

namespace gs::placement {

/// By resource, in thousandths of its unit, so that sums are exact.
using Amounts = std::map<std::string_view, double>;

Amounts amountsIn(Value quantities);
/// The most that the pod needs at any stage, with its sidecars and overhead. It counts as one of "pods".
Amounts requestsOf(const Object& pod);
/// The place in the pod that asks for most of a resource.
Value largestRequest(const Object& pod, std::string_view resource);
/// "1500m", "2" or "7.4Gi".
std::string amountText(std::string_view resource, double amount);

struct PortUse {
    std::string_view address; ///< Empty for all.
    std::string_view protocol;
    Value port;
    const Object* pod = nullptr;

    bool collidesWith(const PortUse& other) const;
};

std::vector<PortUse> hostPortsOf(const Object& pod);

} // namespace gs::placement
