#include "core/rules/install/InstallRules.h"

namespace gs {

std::vector<Rule> installRules()
{
    return {installFailedRule(), bootstrapIncompleteRule(), hostUnitFailedRule()};
}

} // namespace gs
