#include "core/rules/install/HostWitness.h"

#include "core/analysis/install/Bootstraps.h"
#include "core/rules/install/InstallRules.h"

#include <algorithm>

namespace gs {

HostWitness HostWitness::of(const Cluster& cluster, const SourceRef& line)
{
    const auto& writers = cluster.derived<Hosts>().writers;
    const auto found = writers.find(line.file);
    if (found == writers.end())
        return {};
    const auto& [host, unit, container] = found->second;
    const Bootstrap* bootstrap = cluster.derived<Bootstraps>().of(*host);
    HostWitness witness{host->role == Host::Role::Node ? State::Running : State::Starting};
    if (bootstrap) {
        if (bootstrap->stage == BootstrapStage::Complete)
            return {State::Over};
        witness.explains.push_back({std::string(bootstrapIncompleteId)});
        if (host == bootstrap->host
            && unit == (bootstrap->stage == BootstrapStage::Images ? bootstrap->step : "bootkube")) {
            const bool earlier = line.file == bootstrap->reachedAt.file && line.offset < bootstrap->reachedAt.offset;
            witness.state = earlier ? State::Over : State::Waiting;
            return witness;
        }
        // bootkube runs each of its steps in podman, and tries again until it succeeds.
        if (container && container->pod.empty() && container->finished < bootstrap->since)
            return {State::Over};
    }
    const bool unitFailed
        = isVitalUnit(unit) && std::ranges::count(host->failedUnits, unit, &FailedUnits::Unit::name) > 0;
    if (unitFailed)
        witness.explains.push_back({std::string(hostUnitFailedId), host->node});
    if (unitFailed || container)
        witness.state = State::Failed;
    return witness;
}

} // namespace gs
