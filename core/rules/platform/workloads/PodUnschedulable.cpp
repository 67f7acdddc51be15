#include "core/analysis/Events.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/parse/paste/StatedAge.h"
#include "core/rules/platform/workloads/LivePods.h"

namespace gs::platform {

namespace {

/// An old pod has to leave first, or a volume has to be made.
constexpr auto rolloutGrace = 10min;
/// The pod's node is being drained and rebooted, which on bare metal is slow.
constexpr auto nodeUpdateGrace = 60min;

struct Obstacle {
    std::string_view marker; ///< In the scheduler's message.
    Message why;
    Message remedy;
};

/// The scheduler lists a reason for every node. The later entries here are true of some nodes for nearly any pod.
Obstacle mainObstacle(std::string_view message)
{
    const Message recover = Message::tr("Bring the nodes back to health; the pod is then placed by itself.");
    const Message spread = Message::tr("Add a node that the pod may use, or lower the number of replicas.");
    const Message relax
        = Message::tr("Label or untaint a node for this pod, or correct its node selector and tolerations.");
    for (const Obstacle& obstacle : std::initializer_list<Obstacle>{
             {"Insufficient", Message::tr("no node has room for it"),
              Message::tr("Free or add capacity on the nodes that the pod may use, or lower its requests.")},
             {"Too many pods", Message::tr("the nodes hold as many pods as they may"), spread},
             {"unschedulable", Message::tr("the nodes that could take it are cordoned"),
              Message::tr("Uncordon the nodes, unless the machine-config operator is updating them.")},
             {"node.kubernetes.io/", Message::tr("the nodes that could take it are not healthy"), recover},
             {"ersistentVolumeClaim", Message::tr("its volume claim is not bound"),
              Message::tr("Provide the volume, or repair the storage class's provisioner.")},
             {"volume node affinity", Message::tr("its volume lies where no usable node is"), spread},
             {"anti-affinity", Message::tr("it may not share a node with its siblings"), spread},
             {"free ports", Message::tr("its host ports are taken"), spread},
             {"taint", Message::tr("no node matches its selector and tolerations"), relax},
             {"selector", Message::tr("no node matches its selector"), relax}}) {
        if (contains(message, obstacle.marker))
            return obstacle;
    }
    return {{}, Message::tr("no node fits it"), relax};
}

/// A table's row has no conditions, so only the scheduler's events tell why the pod is pending.
bool isRefusedByEvents(const Cluster& cluster, const Object& pod)
{
    if (pod.status()["phase"].text() != "Pending" || !nodeNameOf(pod).empty())
        return false;
    bool refused = false;
    for (const Event& event : eventsAbout(cluster, pod.ref())) {
        if (event.reason == "Scheduled")
            return false;
        refused = refused || event.reason == "FailedScheduling";
    }
    return refused;
}

void check(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        const Condition scheduled = conditionOf(*pod, "PodScheduled");
        if (scheduled ? !scheduled.isFalse() || scheduled.reason == "SchedulingGated"
                      : !isRefusedByEvents(cluster, *pod))
            continue;
        Finding finding{.subject = pod->ref(),
                        .since = scheduled.since ? scheduled.since : pod->created(),
                        .evidence
                        = {scheduled ? Evidence::of(scheduled, pod->ref())
                                     : Evidence::of(pod->status()["phase"], pod->ref(), Message::verbatim("Pending"))}};
        std::string_view message = scheduled.message;
        if (message.empty())
            message = addLatestWarning(cluster, finding, {"FailedScheduling"});
        message = before(message, " preemption:");

        const bool mendsItself = containsAny(message, {"anti-affinity", "free ports", "topology spread", "unbound"});
        Duration grace = mendsItself ? rolloutGrace : 0min;
        bool fitsAnyNode = false;
        for (const Object* node : cluster.all(kinds::Node)) {
            if (!podFitsNode(*pod, *node))
                continue;
            fitsAnyNode = true;
            const bool cordoned = node->spec()["unschedulable"].isTrue() && contains(message, "unschedulable");
            const bool unhealthy = contains(message, "node.kubernetes.io/")
                && (isNodeDown(*node) || conditionOf(*node, "DiskPressure").isTrue()
                    || conditionOf(*node, "MemoryPressure").isTrue());
            if (!cordoned && !unhealthy)
                continue;
            finding.suspects.push_back(node->ref());
            if (NodeConfigState::of(*node).isWorking())
                grace = nodeUpdateGrace;
        }
        if (!fitsAnyNode && lacksWorkers(cluster))
            finding.suspects.push_back(ObjectRef::of(kinds::MachineConfigPool, "", "worker"));

        Obstacle obstacle = mainObstacle(message);
        finding.severity = paste::isStatedYounger(pod->metadata(), grace) ? Severity::Info
                                                                          : afterGrace(cluster, finding.since, grace);
        finding.title = (finding.severity == Severity::Info ? Message::tr("Pod %1 is waiting for a node: %2")
                                                            : Message::tr("Pod %1 cannot be scheduled: %2"))
                            .arg(pod->ref().qualifiedName())
                            .arg(obstacle.why);
        finding.detail = finding.severity == Severity::Info
            ? Message::tr("This is usual during a rollout, an install or a node's update, and has not lasted long.")
            : Message::tr("The scheduler has tried every node, and tries again whenever one changes.");
        finding.remedy = std::move(obstacle.remedy);
        finding.nextStep
            = Message::tr("Ask for `oc describe nodes`, and whether nodes were cordoned, tainted or removed.");
        alike.add(concat(workloadOf(cluster, *pod).display(), obstacle.marker), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

Rule podUnschedulableRule()
{
    return {"pod-unschedulable", Message::tr("No node can take a pod"), needs(kinds::Pod), check};
}

} // namespace gs::platform
