#include "core/rules/Rule.h"

namespace gs {

std::vector<Rule> extensionRules()
{
    return {};
}

} // namespace gs
