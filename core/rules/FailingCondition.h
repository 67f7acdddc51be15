#pragma once

#include "core/rules/Rule.h"

namespace gs {

/// For an object that someone picked, and of whose kind no other rule knows.
Rule failingConditionRule();

} // namespace gs
