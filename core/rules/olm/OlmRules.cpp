#include "core/rules/olm/Olm.h"

namespace gs {

std::vector<Rule> olmRules()
{
    using namespace olm;
    std::vector<Rule> rules{requirementsRule(), approvalRule(), blockedUpdateRule()};
    for (const auto group : {resolutionRules, catalogRules, installPlanRules, operatorGroupRules, csvInstallRules})
        std::ranges::move(group(), std::back_inserter(rules));
    return rules;
}

} // namespace gs
