#include "tests/causes/Fixtures.h"

#include "core/base/JsonWriter.h"
#include "core/base/Text.h"

namespace gs::test::causes {

namespace {

std::string members(std::initializer_list<std::string_view> parts)
{
    std::vector<std::string> given;
    for (const std::string_view part : parts) {
        if (!part.empty())
            given.emplace_back(part);
    }
    return concat("{", join(given, ", "), "}");
}

} // namespace

std::string ago(Duration age)
{
    return jsonQuoted(GatherBuilder().ago(age));
}

Yaml condition(std::string_view type, std::string_view status, Duration age, std::string_view reason,
               std::string_view message)
{
    return concat("{type: ", type, ", status: '", status, "', lastTransitionTime: ", ago(age),
                  ", reason: ", jsonQuoted(reason), ", message: ", jsonQuoted(message), "}");
}

Yaml object(std::string_view apiVersion, std::string_view kind, std::string_view qualifiedName, std::string_view rest,
            std::string_view metadata)
{
    const std::string identity = contains(qualifiedName, "/")
        ? concat("namespace: ", before(qualifiedName, "/"), ", name: ", after(qualifiedName, "/"))
        : concat("name: ", qualifiedName);
    return members(
        {concat("apiVersion: ", apiVersion, ", kind: ", kind, ", metadata: ", members({identity, metadata})), rest});
}

Yaml clusterOperator(std::string_view name, std::string_view conditions)
{
    return object("config.openshift.io/v1", "ClusterOperator", name,
                  concat("status: {conditions: [", conditions,
                         "], relatedObjects: [{group: '', resource: namespaces, name: openshift-", name, "}]}"));
}

Yaml degradedOperator(std::string_view name, Duration age, std::string_view message)
{
    return clusterOperator(
        name, condition("Available", "True", 100h) + ", " + condition("Degraded", "True", age, "Failed", message));
}

Yaml clusterVersion(std::string_view conditions, std::string_view spec, std::string_view history)
{
    return object("config.openshift.io/v1", "ClusterVersion", "version",
                  concat("spec: ", members({"clusterID: test", spec}), ", status: {conditions: [", conditions,
                         "], history: [", history.empty() ? "{state: Completed, version: 4.16.3}" : history, "]}"));
}

Yaml updatingFor(Duration age)
{
    return concat("{state: Partial, version: 4.16.9, startedTime: ", ago(age),
                  "}, {state: Completed, version: 4.16.3}");
}

Yaml node(std::string_view name, std::string_view conditions, std::string_view spec,
          const std::map<std::string, std::string>& machineConfig)
{
    std::vector<std::string> annotations;
    for (const auto& [key, value] : machineConfig)
        annotations.push_back(concat("machineconfiguration.openshift.io/", key, ": ", jsonQuoted(value)));
    return object("v1", "Node", name,
                  concat("spec: {", spec, "}, status: {conditions: [",
                         conditions.empty() ? condition("Ready", "True", 100h) : Yaml(conditions), "]}"),
                  concat("labels: {node-role.kubernetes.io/", before(name, "-"), ": ''}, annotations: {",
                         join(annotations, ", "), "}"));
}

Yaml cordon(Duration age)
{
    return concat(
        "unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: ",
        ago(age), "}]");
}

Yaml pool(std::string_view name, std::string_view conditions, std::string_view spec)
{
    const std::string selector
        = concat("nodeSelector: {matchLabels: {node-role.kubernetes.io/", name, ": ''}}, configuration: {name: new}");
    return object("machineconfiguration.openshift.io/v1", "MachineConfigPool", name,
                  concat("spec: ", members({selector, spec}), ", status: {configuration: {name: old}, conditions: [",
                         conditions, "]}"));
}

Yaml pod(std::string_view qualifiedName, std::string_view status, std::string_view spec, std::string_view metadata)
{
    const std::string owned = fill(
        "labels: {app: $app, pod-template-hash: abc}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: $app-abc}]",
        {{"app", before(after(qualifiedName, "/"), "-abc-")}});
    return object("v1", "Pod", qualifiedName, concat("spec: {", spec, "}, status: {", status, "}"),
                  concat(owned, metadata.empty() ? "" : ", ", metadata));
}

Yaml waitingPod(std::string_view qualifiedName, std::string_view reason, std::string_view message, Duration age,
                std::string_view container)
{
    const std::string waiting
        = concat("name: main, image: registry.example.com/", before(qualifiedName, "/"),
                 ", state: {waiting: {reason: ", reason, ", message: ", jsonQuoted(message), "}}");
    return pod(qualifiedName,
               concat("phase: Pending, conditions: [", condition("Ready", "False", age), "], containerStatuses: [",
                      members({waiting, container}), "]"));
}

Yaml unschedulablePod(std::string_view qualifiedName, Duration age, std::string_view message)
{
    return pod(
        qualifiedName,
        concat("phase: Pending, conditions: [", condition("PodScheduled", "False", age, "Unschedulable", message), "]"),
        "");
}

Yaml deployment(std::string_view qualifiedName, std::string_view conditions)
{
    return object("apps/v1", "Deployment", qualifiedName,
                  concat("spec: {replicas: 1}, status: {conditions: [", conditions, "]}"));
}

Yaml stalledDeployment(std::string_view qualifiedName)
{
    return deployment(
        qualifiedName,
        condition("Progressing", "False", 50min, "ProgressDeadlineExceeded", "It has timed out progressing."));
}

Yaml budget(std::string_view qualifiedName, int allowed)
{
    return object("policy/v1", "PodDisruptionBudget", qualifiedName,
                  concat("spec: {selector: {matchLabels: {app: ", after(qualifiedName, "/"),
                         "}}}, status: {expectedPods: 1, disruptionsAllowed: ", std::to_string(allowed), "}"));
}

std::string alert(std::string_view name, Duration age, std::string_view labels)
{
    return concat(R"({"state": "firing", "activeAt": )", ago(age),
                  R"(, "labels": {"severity": "warning", "alertname": )", jsonQuoted(name), ", ", labels, "}}");
}

GatherBuilder withAlerts(GatherBuilder gather, const std::vector<std::string>& alerts)
{
    gather.file("monitoring/prometheus/alerts.json",
                concat(R"({"status": "success", "data": {"alerts": [)", join(alerts, ", "), "]}}"));
    return gather;
}

GatherBuilder gatherOf(const std::vector<Yaml>& objects)
{
    GatherBuilder gather;
    for (const Yaml& yaml : objects)
        gather.object(yaml);
    return gather;
}

const std::vector<Finding>& causesIn(const SnapshotPtr& snapshot)
{
    return snapshot->clusters().at(0).derived<Diagnosis>().findings;
}

std::vector<std::string> chainOf(const Finding& finding)
{
    std::vector<std::string> steps;
    for (const ObjectRef& step : finding.chain)
        steps.push_back(concat(step.kind, " ", step.name));
    return steps;
}

std::vector<std::string> rulesOf(const std::vector<Finding>& findings)
{
    std::vector<std::string> rules;
    for (const Finding& finding : findings)
        rules.emplace_back(finding.rule);
    return rules;
}

SnapshotPtr upgradeStatusCase(const std::string& name)
{
    std::vector<std::string> files;
    for (const char* part : {"cv", "co", "mcp", "mc", "node"})
        files.push_back(
            concat(unpacked("real/upgrade-status/examples.tar.xz"), "/examples/", name, "-", part, ".yaml"));
    return load(files);
}

} // namespace gs::test::causes
