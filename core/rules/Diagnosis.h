#pragma once

#include "core/rules/Finding.h"

namespace gs {

class Cluster;

/// A rule that could not tell, and what it lacks.
struct Undetermined {
    std::string_view rule;
    Message needs;
};

/// What all rules say about a cluster. Get it with Cluster::derived().
struct Diagnosis {
    std::vector<Finding> findings; ///< Most important first, with symptoms folded under their causes.
    std::vector<Undetermined> undetermined;
    std::vector<std::string_view> clear; ///< The rules that had their data and found nothing.
    /// What signatures matched that no longer holds. It is never an alarm.
    std::vector<Finding> history;
    /// The most serious of the chosen lines that no finding accounts for, the worst first.
    std::vector<Evidence> notUnderstood;
    /// What kept a rule or signature from doing its work.
    std::vector<Message> notices;

    static Diagnosis build(const Cluster& cluster);

    /// The findings with those folded under them, each cause before its symptoms.
    std::vector<const Finding*> flattened() const;
    const Finding* find(std::string_view key) const;
};

/// Links the local facts that rules state into chains, and ranks the causes that remain.
std::vector<Finding> linkFindings(const Cluster& cluster, std::vector<Finding> findings);

} // namespace gs
