#include "core/rules/platform/Platform.h"
#include "core/rules/platform/deletion/DeletionRules.h"
#include "core/rules/platform/placement/PlacementRules.h"
#include "core/rules/platform/volumes/VolumeRules.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

namespace gs {

std::vector<Rule> platformRules()
{
    using namespace platform;
    std::vector<Rule> rules{podUnschedulableRule(), schedulerSilentRule()};
    for (const auto topic : {volumeRules, containerRules, podRules, deploymentRules, workloadRules, nodeHealthRules,
                             drainRules, machineConfigRules, joiningRules, operatorRules, operandRules, apiRules,
                             refusalRules, clusterVersionRules, deletionRules})
        std::ranges::move(topic(), std::back_inserter(rules));
    return rules;
}

} // namespace gs
