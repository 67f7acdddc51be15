#include "core/analysis/extensions/WorkloadTrail.h"

#include "core/analysis/relations/Relations.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::int64_t restartsOfALoop = 3;

/// The pods of the version before may be failing too, and be the very reason for the rollout.
Objects currentPods(const Cluster& cluster, const ObjectRef& workload)
{
    constexpr std::string_view generation = "deployment.kubernetes.io/revision";
    Objects pods = podsBehind(cluster, workload);
    // Rows of a table have no owners, only names.
    for (const Object* pod : pods.empty() ? cluster.all(kinds::Pod) : Objects()) {
        if (pod->latest().partial && (pod->ns().empty() || pod->ns() == workload.ns)
            && pod->name().starts_with(workload.name + '-'))
            pods.push_back(pod);
    }
    const Object* deployment = cluster.find(workload);
    const auto current = deployment ? parseInteger(deployment->annotation(generation)) : std::nullopt;
    std::erase_if(pods, [&](const Object* pod) {
        const Value owner = pod->metadata()["ownerReferences"].findItem("kind", "ReplicaSet");
        const Object* set = cluster.find(kinds::ReplicaSet, pod->ns(), owner["name"].text());
        const std::string_view phase = pod->status()["phase"].text();
        return pod->metadata()["deletionTimestamp"] || phase == "Succeeded" || phase == "Failed"
            || (set && current && parseInteger(set->annotation(generation)).value_or(*current) < *current);
    });
    return pods;
}

void blameContainer(WorkloadTrail& trail, Value container)
{
    const Value waiting = container.at("state.waiting");
    const std::string_view reason = waiting["reason"].text();
    const bool starting = reason.empty() || reason == "ContainerCreating" || reason == "PodInitializing";
    const bool loops = !container["ready"].isTrue() && container["restartCount"].integer() >= restartsOfALoop;
    if (trail.isFault || (reason.empty() && !loops))
        return;
    trail.isFault = !starting || loops;
    trail.reason = starting && loops ? "CrashLoopBackOff" : reason;
    trail.evidence = Evidence::of(waiting["message"] ? waiting["message"]
                                      : waiting      ? waiting["reason"]
                                                     : container["restartCount"],
                                  trail.pod, Message::verbatim(trail.reason));
    if (contains(reason, "Image") && container["image"])
        trail.summary = Message::tr("Pod %1 cannot pull its image %2 (%3).")
                            .arg(trail.pod.qualifiedName())
                            .arg(container["image"].text())
                            .arg(reason);
}

std::optional<WorkloadTrail> troubleOf(const Cluster& cluster, const Object& pod, WorkloadTrail trail)
{
    const Condition ready = conditionOf(pod, "Ready");
    if (ready.isTrue())
        return std::nullopt;
    trail.pod = pod.ref();
    for (const std::string_view list : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value container : pod.status()[list])
            blameContainer(trail, container);
    }
    if (const Condition scheduled = conditionOf(pod, "PodScheduled"); scheduled.isFalse()) {
        // A new pod often has to wait for the old one to leave its node.
        const bool waitsItsTurn
            = contains(scheduled.message, "anti-affinity") || contains(scheduled.message, "free ports");
        trail.reason = scheduled.reason;
        trail.isFault = !waitsItsTurn && scheduled.reason == "Unschedulable";
        trail.evidence = Evidence::of(scheduled, trail.pod);
    } else if (trail.reason.empty()) {
        if (!ready && pod.status()["phase"].text() != "Pending")
            return std::nullopt;
        trail.reason = ready.reason.empty() ? pod.status()["phase"].text() : ready.reason;
        trail.evidence = ready ? Evidence::of(ready, trail.pod) : Evidence::of(pod);
    }
    trail.isFault = trail.isFault || cluster.age(ready.since ? ready.since : pod.created()) > Duration(rolloutGrace);
    if (trail.summary.empty())
        trail.summary = Message::tr("Pod %1 is not ready (%2).").arg(trail.pod.qualifiedName()).arg(trail.reason);
    return trail;
}

} // namespace

WorkloadTrail WorkloadTrail::follow(const Cluster& cluster, const ObjectRef& workload)
{
    const Objects pods = currentPods(cluster, workload);
    const WorkloadTrail blank{.workload = workload,
                              .podsKnown = !pods.empty() || cluster.covers(kinds::Pod, workload.ns)};
    WorkloadTrail worst = blank;
    for (const Object* pod : pods) {
        if (auto trouble = troubleOf(cluster, *pod, blank); trouble && !worst.isFault)
            worst = std::move(*trouble);
    }
    const Object* object = cluster.find(workload);
    if (worst.isFault || !object)
        return worst;
    const Condition refused = conditionOf(*object, "ReplicaFailure");
    const Condition progressing = conditionOf(*object, "Progressing");
    if (refused.isTrue() || (progressing.isFalse() && worst.pod.empty())) {
        const Condition& failure = refused.isTrue() ? refused : progressing;
        worst = blank;
        worst.isFault = true;
        worst.reason = failure.reason;
        worst.evidence = Evidence::of(failure, workload);
        worst.summary = Message::tr("%1 reports: %2").arg(workload.display()).arg(failure.message);
    }
    return worst;
}

} // namespace gs
