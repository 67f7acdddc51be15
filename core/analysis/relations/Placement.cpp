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
    if (test == "Gt" || test == "Lt") {
        const auto number = parseInteger(actual.text());
        const auto bound = parseInteger(requirement["values"].item(0).text());
        return number && bound && (test == "Gt" ? *number > *bound : *number < *bound);
    }
    return exists != (test == "DoesNotExist");
}

bool meetsAll(Value requirements, Value fields)
{
    return std::ranges::all_of(requirements, [&](Value entry) { return meets(entry, fields[entry["key"].text()]); });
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

bool nodeTermsAllow(Value terms, Value nodeMetadata)
{
    return std::ranges::any_of(terms, [&](Value term) {
        const Value expressions = term["matchExpressions"];
        const Value fields = term["matchFields"];
        return !(expressions.empty() && fields.empty()) && meetsAll(expressions, nodeMetadata["labels"])
            && std::ranges::all_of(fields, [&](Value field) { return meets(field, nodeMetadata["name"]); });
    });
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
