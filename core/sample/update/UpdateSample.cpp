#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/sample/SampleCase.h"
#include "core/sample/update/SampleUpdateRun.h"

namespace gs {

using namespace std::chrono_literals;
using namespace sample;

namespace {

constexpr Duration clusterAge = 41 * 24h;
constexpr Duration updateAge = 46min;
constexpr std::string_view cvoPod = "cluster-version-operator-7b5d9c6f48-x2k7q";
constexpr std::string_view mirror = "mirror.example.com:5000/ocp";

std::string imageIn(std::string_view repository, std::string_view digestPart)
{
    return concat(mirror, "/", repository, "@sha256:", digestPart, digestPart, digestPart, digestPart);
}

void addNodes(GatherBuilder& gather)
{
    int host = 10;
    for (const std::string_view name : {"master-0", "master-1", "master-2", "worker-0", "worker-1"}) {
        gather.object(fill(R"(
apiVersion: v1
kind: Node
metadata:
  name: $name
  creationTimestamp: "$installed"
  labels: {kubernetes.io/hostname: $name, kubernetes.io/os: linux, node-role.kubernetes.io/$role: ""}
  annotations:
    machineconfiguration.openshift.io/currentConfig: rendered-$role-5f1c
    machineconfiguration.openshift.io/desiredConfig: rendered-$role-5f1c
    machineconfiguration.openshift.io/state: Done
spec: {}
status:
  addresses: [{type: InternalIP, address: 192.0.2.$host}, {type: Hostname, address: $name.demo.example.com}]
  conditions:
  - {type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "$installed"}
  nodeInfo: {architecture: amd64, kubeletVersion: v1.33.5})",
                           {{"name", name},
                            {"role", before(name, "-")},
                            {"host", std::to_string(host++)},
                            {"installed", gather.ago(clusterAge)}}));
    }
}

void addClusterVersion(GatherBuilder& gather, const UpdateRun& run)
{
    gather.object(R"(
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: {name: cluster}
status:
  apiServerURL: https://api.demo.example.com:6443
  controlPlaneTopology: HighlyAvailable
  infrastructureName: demo-x7k2p
  platform: BareMetal
  platformStatus: {type: BareMetal})");
    gather.object(fill(R"(
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, generation: 4, creationTimestamp: "$created"}
spec:
  channel: stable-4.20
  clusterID: 5a3c1e70-0000-4000-8000-00000000c0de
  desiredUpdate: {version: $new, image: "$newImage"}
status:
  desired: {version: $new, image: "$newImage"}
  observedGeneration: 4
  conditions:
  - {type: RetrievedUpdates, status: "True", lastTransitionTime: "$installed"}
  - {type: ReleaseAccepted, status: "True", reason: PayloadLoaded, lastTransitionTime: "$created",
     message: 'Payload loaded version="$new" image="$newImage"'}
  - {type: Available, status: "True", message: Done applying $old, lastTransitionTime: "$installed"}
  - {type: Failing, status: "True", reason: WorkloadNotProgressing, message: '$failure', lastTransitionTime: "$reported"}
  - {type: Progressing, status: "True", reason: WorkloadNotProgressing, lastTransitionTime: "$started",
     message: 'Unable to apply $new: the workload openshift-dns-operator/dns-operator cannot roll out'}
  history:
  - {state: Partial, version: $new, image: "$newImage", startedTime: "$started", completionTime: null, verified: true}
  - {state: Completed, version: $old, image: "$oldImage", startedTime: "$created", completionTime: "$installed",
     verified: false})",
                       {{"new", newRelease},
                        {"old", oldRelease},
                        {"newImage", imageIn("release", "4be0c7a1d92f6358")},
                        {"oldImage", imageIn("release", "91d3f5b8026ac47e")},
                        {"created", gather.ago(clusterAge + 35min)},
                        {"installed", gather.ago(clusterAge)},
                        {"started", gather.ago(updateAge)},
                        {"failure", run.failure},
                        {"reported", formatTime(run.reportedAt)}}));
}

struct SampleEvent {
    ObjectRef subject;
    std::string_view type;
    std::string_view reason;
    std::string message;
    TimeRange seen;
    int count = 1;
};

void addEvent(GatherBuilder& gather, const SampleEvent& event)
{
    gather.object(fill(R"(
apiVersion: v1
kind: Event
metadata: {name: $name.$serial, namespace: $ns}
involvedObject: {apiVersion: $api, kind: $kind, namespace: $ns, name: $name}
type: $type
reason: $reason
message: '$message'
count: $count
firstTimestamp: "$first"
lastTimestamp: "$last")",
                       {{"name", event.subject.name},
                        {"serial", std::to_string(gather.files().size())},
                        {"ns", event.subject.ns},
                        {"api", event.subject.group.empty() ? "v1" : event.subject.group + "/v1"},
                        {"kind", event.subject.kind},
                        {"type", event.type},
                        {"reason", event.reason},
                        {"message", event.message},
                        {"count", std::to_string(event.count)},
                        {"first", formatTime(event.seen.begin)},
                        {"last", formatTime(event.seen.end)}}));
}

void addOperator(GatherBuilder& gather, const OperatorRollout& rollout)
{
    const auto finished = rollout.finished();
    gather.object(fill(R"(
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: $name
  creationTimestamp: "$installed"
  annotations: {include.release.openshift.io/self-managed-high-availability: "true"}
status:
  conditions:
  - {type: Available, status: "True", reason: AsExpected, lastTransitionTime: "$installed"}
  - {type: Degraded, status: "False", reason: AsExpected, lastTransitionTime: "$installed"}
  - {type: Progressing, status: "False", reason: AsExpected, lastTransitionTime: "$settled"}
  relatedObjects: [{group: "", resource: namespaces, name: $ns}]
  versions: [{name: operator, version: $version}])",
                       {{"name", rollout.name},
                        {"ns", rollout.ns()},
                        {"installed", gather.ago(clusterAge)},
                        {"settled", finished ? formatTime(*finished) : gather.ago(clusterAge)},
                        {"version", finished ? newRelease : oldRelease}}));
    if (!finished)
        return;
    const Time noticed = *rollout.started + 10s;
    addEvent(gather,
             {ObjectRef::of(kinds::Deployment, rollout.ns(), rollout.deployment()),
              "Normal",
              "OperatorStatusChanged",
              concat("Status for clusteroperator/", rollout.name,
                     " changed: Progressing changed from False to True (\"Rolling out ", newRelease, "\")"),
              {noticed, noticed}});
    if (rollout.runLevel == 20) {
        addEvent(gather,
                 {ObjectRef::of(kinds::Pod, "openshift-" + rollout.name, rollout.name + "-guard-master-0"),
                  "Warning",
                  "ProbeError",
                  "Readiness probe error: connection refused",
                  {*finished - 150s, *finished - 110s},
                  4});
    }
}

/// The old pod still runs, so the operator looks healthy while its new pod cannot start.
void addStuckWorkload(GatherBuilder& gather, Time since)
{
    const std::string pod = concat(stuckReplicaSet, "-t8w4n");
    const std::string image = imageIn("components", "d07e52c9ab3418f6");
    const std::string pullError = concat("reading manifest in ", mirror, "/components: manifest unknown");
    const auto add = [&](std::string_view yaml) {
        gather.object(fill(yaml,
                           {{"ns", "openshift-dns-operator"},
                            {"set", stuckReplicaSet},
                            {"pod", pod},
                            {"image", image},
                            {"error", pullError},
                            {"installed", gather.ago(clusterAge)},
                            {"since", formatTime(since)},
                            {"deadline", formatTime(since + progressDeadline)}}));
    };
    add(R"(
apiVersion: apps/v1
kind: Deployment
metadata: {name: dns-operator, namespace: $ns, uid: dns-deployment, creationTimestamp: "$installed"}
spec:
  replicas: 1
  progressDeadlineSeconds: 600
  selector: {matchLabels: {name: dns-operator}}
  template: {metadata: {labels: {name: dns-operator}}, spec: {containers: [{name: dns-operator, image: "$image"}]}}
status:
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "$installed"}
  - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: "$deadline",
     message: 'ReplicaSet "$set" has timed out progressing.'})");
    add(R"(
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: $set
  namespace: $ns
  uid: dns-replica-set
  creationTimestamp: "$since"
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: dns-operator, uid: dns-deployment, controller: true}]
spec: {replicas: 1}
status: {replicas: 1})");
    add(R"(
apiVersion: v1
kind: Pod
metadata:
  name: $pod
  namespace: $ns
  creationTimestamp: "$since"
  labels: {name: dns-operator}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: $set, uid: dns-replica-set, controller: true}]
spec: {nodeName: master-2, containers: [{name: dns-operator, image: "$image"}]}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: "True", lastTransitionTime: "$since"}
  - {type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "$since"}
  containerStatuses:
  - name: dns-operator
    image: "$image"
    ready: false
    restartCount: 0
    state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "$image": ErrImagePull: $error'}})");
    const auto subject = ObjectRef::of(kinds::Pod, "openshift-dns-operator", pod);
    addEvent(gather,
             {subject,
              "Warning",
              "Failed",
              concat("Failed to pull image \"", image, "\": ", pullError),
              {since + 4s, gather.capturedAt() - 3min},
              8});
    addEvent(gather,
             {subject, "Warning", "Failed", "Error: ImagePullBackOff", {since + 20s, gather.capturedAt() - 40s}, 87});
}

void addOperatorPod(GatherBuilder& gather, const UpdateRun& run, Time started)
{
    gather.object(
        fill(R"(
apiVersion: v1
kind: Pod
metadata:
  name: $pod
  namespace: openshift-cluster-version
  creationTimestamp: "$started"
  labels: {k8s-app: cluster-version-operator}
spec: {nodeName: master-0, containers: [{name: cluster-version-operator, image: "$image"}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "$started"}]
  containerStatuses:
  - {name: cluster-version-operator, ready: true, restartCount: 0, state: {running: {startedAt: "$started"}}})",
             {{"pod", cvoPod}, {"started", formatTime(started)}, {"image", imageIn("release", "4be0c7a1d92f6358")}}));
    gather.log("openshift-cluster-version", cvoPod, "cluster-version-operator", run.log);
}

} // namespace

void addUpdateSample(GatherBuilder& gather)
{
    // The pod that accepted the release was replaced, and a must-gather lacks its log.
    const Time podStarted = gather.capturedAt() - updateAge + 50s;
    const UpdateRun run = UpdateRun::simulate({podStarted, gather.capturedAt()});
    addNodes(gather);
    addClusterVersion(gather, run);
    for (const OperatorRollout& rollout : run.operators)
        addOperator(gather, rollout);
    addStuckWorkload(gather, run.stuckSince);
    addOperatorPod(gather, run, podStarted);
}

} // namespace gs
