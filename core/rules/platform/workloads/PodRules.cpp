// Pods that hang at one stage of their life.

#include "core/analysis/containers/Probes.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/rules/platform/workloads/LivePods.h"

#include <algorithm>

namespace gs::platform {

namespace {

/// Below this a pod is only starting or restarting, and not worth a note.
constexpr auto readinessBlip = 2min;
constexpr auto readinessGrace = 15min;
constexpr auto terminationGrace = 15min;

std::optional<Event> failedReadiness(const Cluster& cluster, const Object& pod)
{
    for (const Value container : pod.status()["containerStatuses"]) {
        if (const auto probe = probeFailureOf(cluster, pod, container); probe && probe->kind == ProbeKind::Readiness)
            return probe->event;
    }
    return std::nullopt;
}

void checkNotReady(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        const Condition ready = conditionOf(*pod, "Ready");
        if (!ready.isFalse() || pod->status()["phase"].text() != "Running")
            continue;
        // `describe` does not say since when a pod is unready, but its events have ages.
        const auto failure = failedReadiness(cluster, *pod);
        if (ready.since ? !outlasted(cluster, ready.since, readinessBlip)
                        : !failure || failure->firstAge < readinessBlip)
            continue;
        // A container that waits or crashes has its own rule, and a Job's pod may outlive some of its containers.
        const Value containers = pod->status()["containerStatuses"];
        if (containers.empty() || std::ranges::any_of(containers, [&](Value container) {
                return !container.at("state.running") || isCrashLooping(cluster, container);
            }))
            continue;
        Finding finding{.severity = afterGrace(cluster, ready.since, readinessGrace),
                        .title = Message::tr("Pod %1 runs but is not ready").arg(pod->ref().qualifiedName()),
                        .detail = Message::tr("It gets no traffic, and a rollout that waits for it cannot go on."),
                        .subject = pod->ref(),
                        .since = ready.since,
                        .evidence = {Evidence::of(ready, pod->ref())},
                        .remedy = Message::tr("Mend what its readiness probe tests; the container's log usually says "
                                              "what it is waiting for."),
                        .nextStep = describeCommand(*pod)};
        if (failure)
            finding.title = Message::tr("Pod %1 runs but is not ready: it fails its readiness probe")
                                .arg(pod->ref().qualifiedName());
        addLatestWarning(cluster, finding, {"Unhealthy", "ProbeError"});
        // A guard pod's only job is to mirror the health of the static pod beside it.
        if (contains(pod->name(), "-guard-"))
            finding.suspects = {ObjectRef::of(kinds::Pod, pod->ns(), replaced(pod->name(), "-guard-", "-"))};
        alike.add(workloadOf(cluster, *pod).display(), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

void checkStuckTerminating(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : collected(cluster, report, kinds::Pod)) {
        // The time stamp is the end of the pod's own grace period, however long that is.
        const Value deadline = pod->metadata()["deletionTimestamp"];
        if (!deadline.time() || !outlasted(cluster, deadline.time(), terminationGrace) || isOnDownNode(cluster, *pod))
            continue;
        const Value finalizers = pod->metadata()["finalizers"];
        Finding finding{.title = Message::tr("Pod %1 does not finish terminating").arg(pod->ref().qualifiedName()),
                        .subject = pod->ref(),
                        .since = deadline.time(),
                        .evidence = {Evidence::of(deadline, pod->ref(), Message::tr("When it should have gone")),
                                     Evidence::of(finalizers, pod->ref(), Message::tr("What holds it"))},
                        .remedy
                        = Message::tr("Repair the controller that owns the finalizer, or the volume that does "
                                      "not unmount. A forced delete can leave the process writing to its volume."),
                        .nextStep = describeCommand(*pod)};
        finding.detail = finalizers.empty()
            ? Message::tr("The kubelet has not confirmed that it stopped. A drain of its node waits for it.")
            : Message::tr("Finalizer %1 holds it. A drain of its node waits for it.").arg(finalizers.item(0).text());
        addLatestWarning(cluster, finding, {"FailedKillPod"});
        alike.add(workloadOf(cluster, *pod).display(), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

std::vector<Rule> podRules()
{
    const Message pods = needs(kinds::Pod);
    return {{"pod-not-ready", Message::tr("A running pod stays unready"), pods, checkNotReady, Insight::Symptom},
            {"pod-stuck-terminating", Message::tr("A deleted pod does not go away"), pods, checkStuckTerminating}};
}

} // namespace gs::platform
