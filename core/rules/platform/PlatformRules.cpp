#include "core/rules/platform/Platform.h"

namespace gs {

std::vector<Rule> platformRules()
{
    using namespace platform;
    std::vector<Rule> rules{podUnschedulableRule()};
    for (const auto topic : {containerRules, podRules, deploymentRules})
        std::ranges::move(topic(), std::back_inserter(rules));
    return rules;
}

} // namespace gs
