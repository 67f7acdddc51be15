#pragma once

#include "core/model/Cluster.h"
#include "core/model/NodeRoles.h"

// Which pods and nodes belong together, and what the machine-config operator is doing to a node.

namespace gs {

/// Whether `labels` has every member of the map `wanted`.
bool hasAllLabels(Value labels, Value wanted);
/// For a selector with matchLabels and matchExpressions. A missing one picks nothing, an empty one everything.
bool selectorPicks(Value selector, Value labels);

std::string_view nodeNameOf(const Object& pod);
/// Whether any of the nodeSelectorTerms of a pod or a volume allows a node.
bool nodeTermsAllow(Value terms, Value nodeMetadata);

/// Its Ready condition is there and is not True.
bool isNodeDown(const Object& node);
/// Nodes were collected in full, and all are control-plane nodes that take no ordinary pods.
bool lacksWorkers(const Cluster& cluster);
/// When the node was cordoned, if its taint says.
std::optional<Time> cordonedAt(const Object& node);
/// The pool that configures a node: master wins over a custom pool, and that over worker. Null if there is none.
const Object* poolOfNode(const Cluster& cluster, const Object& node);

/// The annotations through which the machine-config daemon and controller talk.
struct NodeConfigState {
    Value current;
    Value desired;
    Value state;
    Value reason;
    Value desiredDrain;
    Value appliedDrain;

    static NodeConfigState of(const Object& node);

    bool isChanging() const { return current && desired && current.text() != desired.text(); }
    bool isDegraded() const { return state.text() == "Degraded" || state.text() == "Unreconcilable"; }
    bool isWorking() const { return isChanging() || state.text() == "Working" || state.text() == "Rebooting"; }
    bool isDraining() const
    {
        return desiredDrain.text().starts_with("drain") && desiredDrain.text() != appliedDrain.text();
    }
};

} // namespace gs
