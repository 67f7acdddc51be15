#pragma once

#include "core/base/Message.h"
#include "core/model/Cluster.h"

#include <map>
#include <span>

namespace gs {

/// Reads "`from` ... `to`".
enum class RelationType : std::uint8_t {
    Owns, ///< By an owner reference, or a CSV its Deployment.
    Selects, ///< A Service or workload its pods; a Service that has none, the workload that should make them.
    Protects, ///< A PodDisruptionBudget its pods.
    RunsOn, ///< A pod on its node.
    Configures, ///< A MachineConfigPool its nodes.
    BackedBy, ///< A node by its Machine; a webhook or APIService by its Service.
    Manages, ///< A ClusterOperator its related objects.
    Contains, ///< A namespace its workloads.
    WaitsOn, ///< ClusterVersion on what its conditions name.
    Installs, ///< A Subscription its CSV.
    InstalledBy, ///< A Subscription or CSV by an InstallPlan.
    ReadsFrom, ///< A Subscription from its CatalogSource.
};

struct Relation {
    ObjectRef from;
    RelationType type;
    ObjectRef to; ///< Need not have been collected.

    /// Whether any fault of `to` can explain one of `from`. A node's faults mostly leave its pods alone, so a rule
    /// that finds one which does not names the pods itself.
    bool carriesFaults() const { return type != RelationType::RunsOn; }
    auto operator<=>(const Relation&) const = default;
};

/// How the present objects of a cluster depend on each other. Get it with Cluster::derived(). Events and log lines
/// are too many to join in advance: ask eventsAbout() and lastLogRecord() for those of one object.
class Relations {
public:
    static Relations build(const Cluster& cluster);

    /// What an object depends on.
    std::span<const Relation> from(const ObjectRef& ref) const;
    /// What depends on an object.
    std::span<const Relation> to(const ObjectRef& ref) const;

private:
    std::vector<Relation> m_byFrom;
    std::vector<Relation> m_byTo;
};

/// The collected pods that a workload, CSV, Service or PodDisruptionBudget owns or selects, at any depth.
Objects podsBehind(const Cluster& cluster, const ObjectRef& ref);
/// The outermost workload that a pod belongs to, or else the pod.
ObjectRef workloadOf(const Cluster& cluster, const Object& pod);
/// "runs on", and so on.
Message relationInWords(RelationType type);

} // namespace gs
