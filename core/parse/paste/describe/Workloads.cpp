#include "core/parse/paste/describe/Layouts.h"

namespace gs::paste::describe {

namespace {

void readTemplate(Field& object, std::string_view path, Entries entries)
{
    const Entries own
        = splitAt(splitAt(entries, {"Pod Template", "Init Containers", "Containers", containerKey}).second,
                  {"Conditions", "Volume Claims"})
              .first;
    if (own.empty())
        return;
    Field& pod = object.make(path, {own.front().span.begin, own.back().span.end});
    readPlaces(pod, splitAt(own, {containerKey}).first,
               {{"Labels", "metadata.labels", as::labels}, {"Annotations", "metadata.annotations", as::pairs}});
    Field noStatus;
    readPodSpec(pod.make("spec", own.front().span), noStatus, own);
}

void readWorkload(Field& object, Entries entries)
{
    static const Pattern phases(R"((\d+) Running / (\d+) Waiting / (\d+) Succeeded / (\d+) Failed)");
    // A ReplicationController is older than label selectors.
    Form* selector = object.textAt("kind") == "ReplicationController" ? as::labels : as::selector;
    readPlaces(object, entries,
               {{"Selector", "spec.selector", selector}, {"Conditions", "status.conditions", as::conditions}});
    fillFrom(object, find(entries, "Pods Status"), phases,
             {{"described.podPhases.running", as::number},
              {"described.podPhases.waiting", as::number},
              {"described.podPhases.succeeded", as::number},
              {"described.podPhases.failed", as::number}});
    readTemplate(object, "spec.template", entries);
}

} // namespace

void readDeployment(Field& object, Entries entries)
{
    static const Pattern replicas(
        R"((?:(\d+) desired \| )?(\d+) updated \| (\d+) total \| (\d+) available \| (\d+) unavailable)");
    static const Pattern rolling(R"((\S+) max unavailable, (\S+) max surge)");
    readWorkload(object, entries);
    readPlaces(object, entries,
               {{"StrategyType", "spec.strategy.type"},
                {"MinReadySeconds", "spec.minReadySeconds", as::number},
                {"NewReplicaSet", "described.newReplicaSet"}});
    fillFrom(object, find(entries, "Replicas"), replicas,
             {{"spec.replicas", as::number},
              {"status.updatedReplicas", as::number},
              {"status.replicas", as::number},
              {"status.availableReplicas", as::number},
              {"status.unavailableReplicas", as::number}});
    fillFrom(object, find(entries, "RollingUpdateStrategy"), rolling,
             {{"spec.strategy.rollingUpdate.maxUnavailable", as::number},
              {"spec.strategy.rollingUpdate.maxSurge", as::number}});
}

void readReplicaSet(Field& object, Entries entries)
{
    static const Pattern replicas(R"((\d+) current / (\d+) desired)");
    readWorkload(object, entries);
    fillFrom(object, find(entries, "Replicas"), replicas,
             {{"status.replicas", as::number}, {"spec.replicas", as::number}});
}

void readStatefulSet(Field& object, Entries entries)
{
    // Some clients print the address of the desired count in its place.
    static const Pattern replicas(R"(^(?:(\d{1,7})|\d+) desired \| (\d+) total)");
    readWorkload(object, entries);
    fillFrom(object, find(entries, "Replicas"), replicas,
             {{"spec.replicas", as::number}, {"status.replicas", as::number}});
    readPlaces(object, entries,
               {{"Service Name", "spec.serviceName"},
                {"Pod Management Policy", "spec.podManagementPolicy"},
                {"Update Strategy", "spec.updateStrategy.type"},
                {"Partition", "spec.updateStrategy.rollingUpdate.partition", as::number}});
    for (const Entries claim : groupsOf(splitAt(entries, {"Volume Claims"}).second, "Name")) {
        Field item;
        readPlaces(item, claim,
                   {{"Name", "metadata.name"},
                    {"StorageClass", "spec.storageClassName"},
                    {"Capacity", "spec.resources.requests.storage"},
                    {"Access Modes", "spec.accessModes", as::words}});
        addItem(object, "spec.volumeClaimTemplates", std::move(item));
    }
}

void readDaemonSet(Field& object, Entries entries)
{
    readWorkload(object, entries);
    if (!object.find("spec.template.spec.nodeSelector"))
        readPlaces(object, entries, {{"Node-Selector", "spec.template.spec.nodeSelector", as::labels}});
    readPlaces(object, entries,
               {{"Desired Number of Nodes Scheduled", "status.desiredNumberScheduled", as::number},
                {"Current Number of Nodes Scheduled", "status.currentNumberScheduled", as::number},
                {"Number of Nodes Scheduled with Up-to-date Pods", "status.updatedNumberScheduled", as::number},
                {"Number of Nodes Scheduled with Available Pods", "status.numberAvailable", as::number},
                {"Number of Nodes Misscheduled", "status.numberMisscheduled", as::number}});
}

void readJob(Field& object, Entries entries)
{
    static const Pattern pods(R"((\d+) (?:Active|Running)(?: \((\d+) Ready\))? / (\d+) Succeeded / (\d+) Failed)");
    static const Pattern seconds(R"((\d+)s)");
    readWorkload(object, entries);
    readPlaces(object, entries,
               {{"Parallelism", "spec.parallelism", as::number},
                {"Completions", "spec.completions", as::number},
                {"Completion Mode", "spec.completionMode"},
                {"Suspend", "spec.suspend", as::flag},
                {"Backoff Limit", "spec.backoffLimit", as::number},
                {"Start Time", "status.startTime", as::time},
                {"Completed At", "status.completionTime", as::time}});
    fillFrom(object, find(entries, "Active Deadline Seconds"), seconds, {{"spec.activeDeadlineSeconds", as::number}});
    fillFrom(object, find(entries, "Pods Statuses"), pods,
             {{"status.active", as::number},
              {"status.ready", as::number},
              {"status.succeeded", as::number},
              {"status.failed", as::number}});
}

void readCronJob(Field& object, Entries entries)
{
    readPlaces(object, entries,
               {{"Schedule", "spec.schedule", as::text},
                {"Concurrency Policy", "spec.concurrencyPolicy"},
                {"Suspend", "spec.suspend", as::flag},
                {"Last Schedule Time", "status.lastScheduleTime", as::time}});
    readTemplate(object, "spec.jobTemplate.spec.template", entries);
}

void readDisruptionBudget(Field& object, Entries entries)
{
    readPlaces(object, entries,
               {{"Min available", "spec.minAvailable", as::number},
                {"Max unavailable", "spec.maxUnavailable", as::number},
                {"Selector", "spec.selector", as::selector},
                {"Allowed disruptions", "status.disruptionsAllowed", as::number},
                {"Current", "status.currentHealthy", as::number},
                {"Desired", "status.desiredHealthy", as::number},
                {"Total", "status.expectedPods", as::number}});
}

} // namespace gs::paste::describe
