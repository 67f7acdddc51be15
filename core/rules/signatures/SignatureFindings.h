#pragma once

#include "core/rules/Finding.h"

namespace gs {

class Cluster;

/// Adds what the signatures find to the findings of the rules that compute, ready for linking. A signature that shares
/// its rule with such a finding gives that finding its words. Returns what matched and no longer holds.
std::vector<Finding> addSignatureFindings(const Cluster& cluster, std::vector<Finding>& findings);

} // namespace gs
