#pragma once

#include "core/rules/Rule.h"

namespace gs::platform {

std::vector<Rule> deletionRules();

} // namespace gs::platform
