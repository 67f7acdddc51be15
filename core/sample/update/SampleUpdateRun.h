#pragma once

#include "core/base/Time.h"

#include <vector>

// The sample's update: it goes well until the new DNS operator, whose image is missing from the mirror.
namespace gs::sample {

constexpr std::string_view oldRelease = "4.20.2";
constexpr std::string_view newRelease = "4.20.5";
constexpr std::string_view stuckOperator = "dns";
constexpr std::string_view stuckReplicaSet = "dns-operator-6c9f7d8b54";
constexpr std::chrono::seconds progressDeadline{600};

struct OperatorRollout {
    std::string name;
    int runLevel = 0;
    Duration takes{};
    std::optional<Time> started; ///< When its new Deployment was applied.

    std::optional<Time> finished() const;
    std::string ns() const { return "openshift-" + deployment(); }
    std::string deployment() const { return name.ends_with("-operator") ? name : name + "-operator"; }
};

/// What a cluster-version operator would do and log between two times.
struct UpdateRun {
    std::vector<OperatorRollout> operators;
    std::string log;
    Time stuckSince; ///< When the stuck operator's rollout began.
    Time reportedAt; ///< When ClusterVersion began to say Failing=True.
    std::string failure;
    std::size_t manifestCount = 0;

    static UpdateRun simulate(TimeRange range);
};

} // namespace gs::sample
