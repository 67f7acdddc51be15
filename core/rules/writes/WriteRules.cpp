#include "core/rules/Rule.h"

namespace gs {

std::vector<Rule> writeRules()
{
    return {};
}

} // namespace gs
