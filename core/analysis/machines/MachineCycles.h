#pragma once

#include "core/model/Evidence.h"

namespace gs {

class Cluster;

constexpr std::string_view machineApiNamespace = "openshift-machine-api";
/// The command that collects the log.
constexpr std::string_view collectMachineLog = "oc adm inspect ns/openshift-machine-api";

enum class MachineAction : std::uint8_t { None, Check, Create, Update, Delete };
enum class CycleOutcome : std::uint8_t { Done, Requeued, Failed };

/// One pass of the machine controller over one Machine.
struct ReconcileCycle {
    std::string machine; ///< Empty if no line of the cycle names it.
    TimeRange range;
    MachineAction action = MachineAction::None;
    CycleOutcome outcome = CycleOutcome::Done;
    /// False if only the platform's actuator logged it, and not the controller that called the actuator.
    bool controllerLogged = false;
    std::string note; ///< The error, or else the phase that the Machine entered.
    SourceRef first;
    SourceRef last;
};

/// What one machine-controller log holds.
struct MachineLog {
    ObjectRef pod; ///< Its name is empty if the path does not give it.
    bool filtered = false;
    std::size_t controllerLines = 0;
    std::size_t existsChecks = 0;
    std::vector<SourceRef> firstChecks;
    /// A create or update that directly follows a check, where the controller would have logged its decision.
    std::optional<SourceRef> unannouncedAction;
    /// Lines from the actuator's source files, whether or not their wording is known.
    std::size_t actuatorLines = 0;
    std::optional<Time> start;
};

/// Get it with Cluster::derived().
struct MachineCycles {
    std::vector<MachineLog> logs;
    std::vector<ReconcileCycle> cycles; ///< By start time.
    bool yearKnown = true;

    static MachineCycles build(const Cluster& cluster);
};

Message actionInWords(MachineAction action);
Message outcomeInWords(CycleOutcome outcome);

} // namespace gs
