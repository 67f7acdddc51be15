#include "core/rules/Rule.h"

namespace gs {

std::vector<Rule> olmRules()
{
    return {};
}

} // namespace gs
