#pragma once

#include "core/analysis/statements/ObjectStatements.h"
#include "core/parse/install/InstallerRun.h"

namespace gs {

/// How one log of the installer ends.
struct InstallOutcome {
    const InstallerRun* run = nullptr;
    /// The errors that it ended with, its reports of operators among them. Empty if it has not failed.
    std::vector<const InstallerMessage*> errors;
    /// What still held at its end: those errors, and what it was retrying in vain. In the order of the log.
    std::vector<const InstallerMessage*> current;
};

std::vector<InstallOutcome> installOutcomes(const Cluster& cluster);
/// Each message as a statement, which is Past unless it is current. A current report of an operator is left to the
/// operator's condition.
std::vector<PlacedStatement> statementsOf(const InstallOutcome& outcome);
/// The cluster's own version says that it has been installed, whatever an older log says.
bool hasBeenInstalled(const Cluster& cluster);

} // namespace gs
