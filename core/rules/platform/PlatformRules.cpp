#include "core/rules/Rule.h"

namespace gs {

std::vector<Rule> platformRules()
{
    return {};
}

} // namespace gs
