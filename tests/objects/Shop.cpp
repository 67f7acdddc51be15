#include "tests/objects/Shop.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs::test {

namespace {

void addPods(GatherBuilder& gather)
{
    constexpr std::string_view pod = R"(
apiVersion: v1
kind: Pod
metadata:
  name: $name
  namespace: $ns
  uid: $name
  creationTimestamp: "$created"
  labels: {app: $app}
  managedFields: [{manager: kubelet, operation: Update}]
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: $app, uid: $app, controller: true}]
spec:
  nodeName: n1
  containers: [{name: main, image: "registry.example.com/$app:1"}]
  volumes: [{name: settings, configMap: {name: settings}}]
status:
  phase: $phase
  conditions: [{type: Ready, status: "$condition", message: the main container, lastTransitionTime: "$created"}]
  containerStatuses: [{name: main, ready: $ready, restartCount: $restarts, state: $state}])";
    const auto add = [&](std::string_view ns, std::string_view name, std::string_view created,
                         std::string_view restarts, bool runs) {
        gather.object(fill(
            pod,
            {{"ns", ns},
             {"name", name},
             {"app", before(name, "-")},
             {"created", created},
             {"restarts", restarts},
             {"phase", runs ? "Running" : "Pending"},
             {"condition", runs ? "True" : "False"},
             {"ready", runs ? "true" : "false"},
             {"state",
              runs ? "{running: {}}" : "{waiting: {reason: ImagePullBackOff, message: Back-off pulling image}}"}}));
    };
    add("shop", "web-1", "2026-03-07T10:00:00Z", "10", true);
    add("shop", "web-2", "2026-03-10T11:15:00Z", "0", false);
    add("other", "db-1", "2026-03-10T07:30:00Z", "9", true);
}

void addEvents(GatherBuilder& gather)
{
    const auto add = [&](std::string_view ns, std::string_view pod, std::string_view type, std::string_view reason,
                         std::string_view times) {
        gather.object(fill(
            R"({apiVersion: v1, kind: Event, metadata: {name: $pod.$reason, namespace: $ns}, type: $type, reason: $reason,
            involvedObject: {apiVersion: v1, kind: Pod, namespace: $ns, name: $pod}, message: "<b>$reason</b> | $pod", $times})",
            {{"ns", ns}, {"pod", pod}, {"type", type}, {"reason", reason}, {"times", times}}));
    };
    add("other", "db-1", "Normal", "Scheduled", R"(lastTimestamp: null, eventTime: "2026-03-10T10:00:00.000001Z")");
    add("shop", "web-1", "Normal", "Started", R"(lastTimestamp: "2026-03-10T11:00:00Z")");
    add("shop", "web-2", "Warning", "Failed",
        R"(firstTimestamp: "2026-03-10T11:15:00Z", lastTimestamp: "2026-03-10T11:16:00Z",
           series: {count: 40, lastObservedTime: "2026-03-10T11:58:00.000000Z"})");
}

} // namespace

GatherBuilder shopGather(std::string_view capturedAt)
{
    GatherBuilder gather(capturedAt);
    addPods(gather);
    addEvents(gather);
    gather.listed(kinds::Pod, "shop").listed(kinds::Pod, "empty").listed(kinds::ConfigMap, "shop");
    gather.log("shop", "web-1", "main", "2026-03-10T11:00:00Z first line\n2026-03-10T11:00:05Z last line\n");
    gather.object(R"(
apiVersion: v1
kind: Node
metadata: {name: n1, creationTimestamp: "2026-01-01T00:00:00Z", labels: {node-role.kubernetes.io/worker: ""}}
status:
  conditions: [{type: Ready, status: "True", lastHeartbeatTime: ")"
                  + std::string(capturedAt) + R"("}]
  nodeInfo: {kubeletVersion: v1.33.5})");
    gather.object(R"(
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: web, creationTimestamp: "2026-03-07T10:00:00Z"}
spec: {replicas: 2, selector: {matchLabels: {app: web}}}
status: {replicas: 2, readyReplicas: 1, updatedReplicas: 2, availableReplicas: 1})");
    gather.object(R"(
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets, shortNames: [wd], categories: [toys]}
  versions:
  - name: v1
    storage: true
    additionalPrinterColumns:
    - {name: Size, type: integer, jsonPath: .spec.size}
    - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
    - {name: Colour, type: string, jsonPath: .spec.colour, priority: 1}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp})");
    gather.object(R"(
apiVersion: example.com/v1
kind: Widget
metadata: {name: w, namespace: shop, creationTimestamp: "2026-03-10T11:54:30Z"}
spec: {size: 3, colour: red, release: "4.10", big: 18446744073709551615, ratio: 0.5, flag: "no", octal: "0644", nothing: null, text: "a\n b\n"}
status: {conditions: [{type: Ready, status: "True"}]})");
    return gather;
}

std::string machineConfig(std::string_view name, std::string_view created, std::string_view source)
{
    return fill(R"(
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: $name, creationTimestamp: "$created"}
spec:
  config:
    storage: {files: [{path: /etc/chrony.conf, mode: 420, contents: {source: "$source"}}]}
    systemd: {units: [{name: kubelet.service, contents: "[Unit]\n"}]})",
                {{"name", name}, {"created", created}, {"source", source}});
}

} // namespace gs::test
