#pragma once

#include "core/rules/Diagnosis.h"

namespace gs {

/// The most serious of the error lines that someone chose to show and that no finding of `diagnosis` accounts for,
/// the worst first. Lines that differ only in their numbers count as one.
std::vector<Evidence> linesNotUnderstood(const Cluster& cluster, const Diagnosis& diagnosis);

} // namespace gs
