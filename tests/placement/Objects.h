#pragma once

#include "tests/causes/Fixtures.h"

// Constructed nodes, pods and storage, in the namespace "shop".

namespace gs::test::causes {

inline const std::string masterTaint = "taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]";

/// A node with four cores. Its role is the part of the name before the hyphen.
inline Yaml host(std::string_view name, std::string_view spec = {}, std::string_view labels = {})
{
    return object("v1", "Node", name,
                  concat("spec: {", spec, "}, status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}"),
                  concat("labels: {node-role.kubernetes.io/", before(name, "-"), ": '', kubernetes.io/hostname: ", name,
                         ", ", labels, "}"));
}

inline Yaml requesting(std::string_view requests)
{
    return concat("containers: [{name: main, resources: {requests: {", requests, "}}}]");
}

inline Yaml mounting(std::string_view claim)
{
    return concat("volumes: [{name: data, persistentVolumeClaim: {claimName: ", claim, "}}]");
}

inline Yaml refusedPod(std::string_view spec, std::string_view message = {}, Duration age = 1h,
                       std::string_view name = "shop/web-abc-1")
{
    return pod(
        name,
        concat("phase: Pending, conditions: [", condition("PodScheduled", "False", age, "Unschedulable", message), "]"),
        spec);
}

inline Yaml runningPod(std::string_view name, std::string_view node, std::string_view spec = {},
                       std::string_view metadata = {})
{
    return pod(name, "phase: Running", concat("nodeName: ", node, ", ", spec), metadata);
}

inline Yaml claim(std::string_view spec, std::string_view phase = "Pending", Duration age = 1h,
                  std::string_view metadata = {})
{
    return object("v1", "PersistentVolumeClaim", "shop/data",
                  concat("spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, ", spec,
                         "}, status: {phase: ", phase, "}"),
                  concat("creationTimestamp: ", ago(age), ", ", metadata));
}

inline Yaml volume(std::string_view spec, std::string_view phase = "Available", std::string_view name = "disk")
{
    return object("v1", "PersistentVolume", name,
                  concat("spec: {accessModes: [ReadWriteOnce], capacity: {storage: 5Gi}, ", spec,
                         "}, status: {phase: ", phase, "}"));
}

inline Yaml storageClass(std::string_view name, std::string_view provisioner, std::string_view mode = "Immediate")
{
    return object("storage.k8s.io/v1", "StorageClass", name,
                  concat("provisioner: ", provisioner, ", volumeBindingMode: ", mode));
}

inline Yaml attachment(std::string_view node, std::string_view status)
{
    return object("storage.k8s.io/v1", "VolumeAttachment", concat("to-", node),
                  concat("spec: {nodeName: ", node, ", source: {persistentVolumeName: disk}}, status: {", status, "}"));
}

inline Yaml creatingPod(Duration age)
{
    return replaced(waitingPod("shop/web-abc-1", "ContainerCreating", "", age), "nodeName: worker-0",
                    "nodeName: worker-0, " + mounting("data"));
}

/// The titles of the causes that are alarms.
inline std::vector<std::string> alarmTitles(const SnapshotPtr& snapshot)
{
    std::vector<std::string> titles;
    for (const Finding& finding : causesIn(snapshot)) {
        if (finding.severity != Severity::Info)
            titles.push_back(finding.title.english());
    }
    return titles;
}

inline std::vector<std::string> alarmTitles(const std::vector<Yaml>& objects)
{
    return alarmTitles(gatherOf(objects).snapshot());
}

inline auto isOnly(const std::string& words)
{
    return ElementsAre(HasSubstr(words));
}

} // namespace gs::test::causes
