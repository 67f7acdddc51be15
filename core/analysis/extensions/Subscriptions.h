#pragma once

#include "core/analysis/catalog/UpgradePlan.h"
#include "core/analysis/extensions/WorkloadTrail.h"

namespace gs {

/// An operator as OLM v0 installs it: a Subscription, its chain of CSVs, and the InstallPlan of each.
struct SubscribedOperator {
    struct Step {
        ObjectRef csv;
        const Object* object = nullptr; ///< Null once it has been replaced, or if it was never created.
        std::string version;
        std::string phase;
        const Object* installPlan = nullptr;
        WorkloadTrail trail; ///< Of its least healthy Deployment.
    };

    const Object* subscription = nullptr;
    std::string package;
    std::string channel;
    std::string state;
    std::string installedCsv;
    std::string currentCsv; ///< The one that OLM is heading for.
    std::string installed; ///< The version of `installedCsv`.
    std::string rollingOut; ///< The version of `currentCsv`, if that is another one.
    Condition failure; ///< The Subscription's condition that says what is wrong, if any does.
    std::vector<Step> steps; ///< Oldest first.
    std::vector<Message> problems;
    std::optional<UpgradePlan> plan;

    bool isTroubled() const;
    /// The failure's message, with the resolver's constraints as plain sentences.
    Message failureInWords() const;
};

/// Sorted by namespace and name. It reads no copied CSV. Get it with Cluster::derived().
struct SubscribedOperators {
    std::vector<SubscribedOperator> all;

    static SubscribedOperators build(const Cluster& cluster);
};

} // namespace gs
