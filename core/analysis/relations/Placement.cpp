#include "core/analysis/relations/Placement.h"

#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

bool meets(Value requirement, Value actual)
{
    const std::string_view test = requirement["operator"].text();
    const bool exists = actual.type() != ValueType::Missing;
    const bool listed = exists
        && std::ranges::any_of(requirement["values"], [&](Value value) { return value.text() == actual.text(); });
    if (test == "In" || test == "NotIn")
        return listed == (test == "In");
    return exists != (test == "DoesNotExist");
}

bool meetsAll(Value requirements, Value fields)
{
    return std::ranges::all_of(requirements, [&](Value entry) { return meets(entry, fields[entry["key"].text()]); });
}

bool tolerates(const Object& pod, Value taint)
{
    // Taints under this prefix follow the node's health and cordon.
    if (taint["key"].text().starts_with("node.kubernetes.io/") || taint["effect"].text() == "PreferNoSchedule")
        return true;
    return std::ranges::any_of(pod.spec()["tolerations"], [&](Value toleration) {
        const auto allows = [&](std::string_view key) {
            return toleration[key].text().empty() || toleration[key].text() == taint[key].text();
        };
        return allows("key") && allows("effect")
            && (toleration["operator"].text() == "Exists" || toleration["value"].text() == taint["value"].text());
    });
}

} // namespace

bool hasAllLabels(Value labels, Value wanted)
{
    return std::ranges::all_of(wanted, [&](Value label) {
        const Value actual = labels[label.key()];
        return actual.type() != ValueType::Missing && actual.text() == label.text();
    });
}

bool selectorPicks(Value selector, Value labels)
{
    return selector.isMap() && hasAllLabels(labels, selector["matchLabels"])
        && meetsAll(selector["matchExpressions"], labels);
}

std::string_view nodeNameOf(const Object& pod)
{
    return pod.spec()["nodeName"].text();
}

bool podFitsNode(const Object& pod, const Object& node)
{
    const Value labels = node.metadata()["labels"];
    const Value terms
        = pod.spec().at("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms");
    const auto allows = [&](Value term) {
        return meetsAll(term["matchExpressions"], labels) && std::ranges::all_of(term["matchFields"], [&](Value field) {
                   return meets(field, node.metadata()["name"]);
               });
    };
    return hasAllLabels(labels, pod.spec()["nodeSelector"]) && (terms.empty() || std::ranges::any_of(terms, allows))
        && std::ranges::all_of(node.spec()["taints"], [&](Value taint) { return tolerates(pod, taint); });
}

bool isNodeDown(const Object& node)
{
    const Condition ready = conditionOf(node, "Ready");
    return ready && !ready.isTrue();
}

bool lacksWorkers(const Cluster& cluster)
{
    const Objects nodes = cluster.all(kinds::Node);
    return !nodes.empty() && std::ranges::all_of(nodes, [](const Object* node) {
        return !node->latest().partial && isControlPlaneNode(*node) && !hasNodeRole(*node, "worker");
    });
}

std::optional<Time> cordonedAt(const Object& node)
{
    return node.spec()["taints"].findItem("key", "node.kubernetes.io/unschedulable")["timeAdded"].time();
}

const Object* poolOfNode(const Cluster& cluster, const Object& node)
{
    const Object* found = nullptr;
    for (const Object* pool : cluster.all(kinds::MachineConfigPool)) {
        if (!selectorPicks(pool->spec()["nodeSelector"], node.metadata()["labels"]))
            continue;
        if (pool->name() == "master")
            return pool;
        if (!found || found->name() == "worker")
            found = pool;
    }
    return found;
}

NodeConfigState NodeConfigState::of(const Object& node)
{
    const auto annotation = [&](std::string_view name) {
        return node.metadata()["annotations"][concat("machineconfiguration.openshift.io/", name)];
    };
    return {annotation("currentConfig"), annotation("desiredConfig"), annotation("state"),
            annotation("reason"),        annotation("desiredDrain"),  annotation("lastAppliedDrain")};
}

} // namespace gs
