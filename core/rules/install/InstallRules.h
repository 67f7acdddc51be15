#pragma once

#include "core/rules/Rule.h"

namespace gs {

std::vector<Rule> installRules();

Rule installFailedRule();

} // namespace gs
