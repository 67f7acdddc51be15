#pragma once

#include "core/knowledge/Severity.h"
#include "core/model/Cluster.h"
#include "core/model/Evidence.h"

namespace gs {

/// Pending: its condition holds, but not yet for as long as the rule asks.
enum class AlertState : std::uint8_t { Firing, Silenced, Pending };

/// An alert that was active at the capture. Alerts are context for findings, never alarms by themselves.
struct Alert {
    std::string name;
    AlertState state = AlertState::Firing;
    std::string severity; ///< Its label: "critical", "warning", "info" or "none".
    std::optional<Time> since;
    std::string message;
    std::string runbook;
    std::string ns;
    /// The object that its labels name; empty if they name none. It need not have been collected.
    ObjectRef subject;
    std::map<std::string, std::string> labels;
    Evidence evidence;

    /// How loudly to show it: Info unless it is firing as a warning or worse.
    Severity weight() const;
};

/// The alerts of the latest capture that has any record of them. Get it with Cluster::derived().
struct ActiveAlerts {
    Coverage coverage = Coverage::NotCollected;
    std::vector<Alert> alerts; ///< Firing before pending, then the most severe first.

    static ActiveAlerts build(const Cluster& cluster);
};

/// "firing", "silenced" or "pending", as in JSON.
std::string_view alertStateId(AlertState state);
Message alertStateInWords(AlertState state);

} // namespace gs
