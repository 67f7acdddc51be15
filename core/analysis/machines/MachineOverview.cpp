#include "core/analysis/machines/MachineOverview.h"

#include "core/model/Cluster.h"
#include "core/model/Kinds.h"

namespace gs {

MachineOverview MachineOverview::build(const Cluster& cluster)
{
    std::map<std::string, MachineSummary> byName;
    for (const Object* machine : cluster.all(kinds::Machine)) {
        const Value status = machine->status();
        byName[machine->name()]
            = {machine->name(), machine, status["phase"].string(), status.at("nodeRef.name").string()};
    }
    for (const ReconcileCycle& cycle : cluster.derived<MachineCycles>().cycles) {
        MachineSummary& machine = byName[cycle.machine];
        machine.name = cycle.machine;
        machine.cycles.push_back(&cycle);
        machine.failedCycles += cycle.outcome == CycleOutcome::Failed;
    }
    MachineOverview overview;
    for (auto& [name, machine] : byName)
        overview.machines.push_back(std::move(machine));
    return overview;
}

} // namespace gs
