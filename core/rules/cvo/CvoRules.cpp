#include "core/rules/Rule.h"

namespace gs {

std::vector<Rule> cvoRules()
{
    return {};
}

} // namespace gs
