#pragma once

#include "core/query/compare/Comparison.h"

namespace gs {

std::string comparisonJson(const Comparison& comparison);
/// Unless `everything` is wanted, routine differences are only counted and long values are cut.
std::string comparisonText(const Comparison& comparison, bool everything);

} // namespace gs
