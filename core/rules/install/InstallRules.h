#pragma once

#include "core/rules/Rule.h"

namespace gs {

constexpr std::string_view bootstrapIncompleteId = "bootstrap-incomplete";
constexpr std::string_view hostUnitFailedId = "host-unit-failed";

std::vector<Rule> installRules();

Rule installFailedRule();
Rule bootstrapIncompleteRule();
Rule hostUnitFailedRule();

/// Whether a node cannot work without a unit. Healthy hosts often have some other unit that has failed.
bool isVitalUnit(std::string_view unit);

} // namespace gs
