#include "core/sample/extensions/ExtensionSample.h"

#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/sample/SampleCase.h"

namespace gs {

namespace {

using namespace std::chrono_literals;

constexpr auto installedAge = 24h * 21;
constexpr std::string_view ownerLabels = "olm.operatorframework.io/owner-kind: ClusterExtension, "
                                         "olm.operatorframework.io/owner-name: ledger-operator";
constexpr std::string_view failedProbe = R"(type: Available, status: "False", reason: ProbeFailure,
    message: 'Object Deployment.apps/v1 ledger-system/ledger-operator: ".status.updatedReplicas" != ".status.replicas" expected: 1 got: 2')";

constexpr std::string_view extension = R"(
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata: {name: ledger-operator, uid: 7c1d52e0-4b6a-4f0e-9d35-a81e00000000, generation: 3, creationTimestamp: "$installedAt"}
spec:
  namespace: ledger-system
  serviceAccount: {name: ledger-installer}
  source:
    sourceType: Catalog
    catalog: {packageName: ledger-operator, channels: [stable], version: $wanted, upgradeConstraintPolicy: CatalogProvided}
status:
  activeRevisions:
  - name: ledger-operator-1
  - {name: ledger-operator-2, conditions: [$rolling]}
  conditions: [$rolling, {type: Installed, status: "True", reason: Succeeded, lastTransitionTime: "$installedAt",
    message: "Installed bundle registry.example.com/ledger/bundle:v2.4.0 successfully"}]
  install: {bundle: {name: ledger-operator.v2.4.0, version: 2.4.0}}
)";

constexpr std::string_view revision = R"(
apiVersion: olm.operatorframework.io/v1
kind: $kind
metadata:
  name: ledger-operator-$number
  uid: 7c1d52e0-4b6a-4f0e-9d35-a81e0000000$number
  creationTimestamp: "$created"
  labels: {$labels}
  annotations:
    olm.operatorframework.io/bundle-name: ledger-operator.v$version
    olm.operatorframework.io/bundle-version: $version
    olm.operatorframework.io/package-name: ledger-operator
spec:
  lifecycleState: Active
  revision: $number
  phases:
  - name: identity
    objects:
    - object: {apiVersion: v1, kind: ServiceAccount, metadata: {name: ledger-operator, namespace: ledger-system}}
  - name: crds
    objects:
    - object:
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: ledgers.ledger.example.com}
        spec: {group: ledger.example.com, scope: Namespaced, names: {kind: Ledger, plural: ledgers}}
  - name: deploy
    objects:
    - object:
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: ledger-operator, namespace: ledger-system}
        spec: $deploymentSpec
status: {conditions: [$conditions]}
)";

constexpr std::string_view deployment = R"(
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger-operator
  namespace: ledger-system
  labels: {$labels}
  annotations: {deployment.kubernetes.io/revision: "2", olm.operatorframework.io/revision: "2"}
spec: $spec
status:
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions: [{type: Available, status: "True", reason: MinimumReplicasAvailable}]
)";

constexpr std::string_view replicaSet = R"(
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: ledger-operator-$hash
  namespace: ledger-system
  annotations: {deployment.kubernetes.io/revision: "$number"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ledger-operator, controller: true}]
spec: {replicas: 1}
)";

constexpr std::string_view pod = R"(
apiVersion: v1
kind: Pod
metadata:
  name: ledger-operator-$hash-r4m8t
  namespace: ledger-system
  creationTimestamp: "$created"
  labels: {app: ledger-operator, pod-template-hash: $hash}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: ledger-operator-$hash, controller: true}]
spec: {nodeName: worker-0, containers: [{name: manager, image: "$image"}]}
status:
  phase: $phase
  conditions: [{type: Ready, status: "$condition", lastTransitionTime: "$created"}]
  containerStatuses: [{name: manager, image: "$image", ready: $ready, restartCount: 0, state: $state}]
)";

constexpr std::string_view clusterCatalog = R"(
apiVersion: olm.operatorframework.io/v1
kind: ClusterCatalog
metadata: {name: example-catalog, uid: 7c1d52e0-4b6a-4f0e-9d35-a81e00000009}
spec: {priority: 0, source: {type: Image, image: {ref: "registry.example.com/catalog:v4.20"}}}
status: {conditions: [{type: Serving, status: "True", reason: Available}]}
)";

constexpr std::string_view catalog = R"(schema: olm.package
name: ledger-operator
defaultChannel: stable
---
schema: olm.channel
package: ledger-operator
name: stable
entries:
- {name: ledger-operator.v2.3.0}
- {name: ledger-operator.v2.4.0, replaces: ledger-operator.v2.3.0}
- {name: ledger-operator.v2.5.0, replaces: ledger-operator.v2.4.0, skipRange: ">=2.3.0 <2.5.0"}
- {name: ledger-operator.v2.5.1, replaces: ledger-operator.v2.5.0, skips: [ledger-operator.v2.4.0]}
- {name: ledger-operator.v2.6.0, replaces: ledger-operator.v2.5.1}
)";

std::string imageOf(std::string_view version)
{
    return concat("registry.example.com/ledger/operator:v", version);
}

std::string deploymentSpec(std::string_view version)
{
    return fill("{replicas: 1, selector: {matchLabels: {app: ledger-operator}}, template: {metadata: {labels: "
                "{app: ledger-operator}}, spec: {containers: [{name: manager, image: '$image'}]}}}",
                {{"image", imageOf(version)}});
}

struct Generation {
    std::string_view number;
    std::string_view version;
    std::string_view hash;
    std::string created;
    std::string conditions;
    std::string_view podReason; ///< Empty for a pod that runs.
};

void addPod(GatherBuilder& gather, const Generation& generation)
{
    const bool runs = generation.podReason.empty();
    const std::string image = imageOf(generation.version);
    const std::string message = generation.podReason == "ImagePullBackOff"
        ? concat("Back-off pulling image \"", image, "\": manifest unknown")
        : "";
    const std::string state = runs
        ? concat("{running: {startedAt: '", generation.created, "'}}")
        : concat("{waiting: {reason: ", generation.podReason, ", message: '", message, "'}}");
    gather.object(fill(replicaSet, {{"hash", generation.hash}, {"number", generation.number}}));
    gather.object(fill(pod,
                       {{"hash", generation.hash},
                        {"created", generation.created},
                        {"image", image},
                        {"phase", runs ? "Running" : "Pending"},
                        {"condition", runs ? "True" : "False"},
                        {"ready", runs ? "true" : "false"},
                        {"state", state}}));
}

} // namespace

void sample::ExtensionRollout::addTo(GatherBuilder& gather) const
{
    const std::string since = concat("lastTransitionTime: '", gather.ago(age), "'");
    const std::string probe = concat("{", failedProbe, ", ", since, "}");
    const std::string rolling
        = concat(probe, ", {type: Progressing, status: '",
                 progressingReason == "RollingOut" || progressingReason == "Retrying" ? "True" : "False",
                 "', reason: ", progressingReason, ", message: ", jsonQuoted(progressingMessage), ", ", since, "}");
    const std::string succeeded = probe
        + ", {type: Progressing, status: 'True', reason: Succeeded, message: Revision 2.4.0 has rolled out.}"
          ", {type: Succeeded, status: 'True', reason: Succeeded, message: Revision succeeded rolling out.}";
    gather.object(fill(
        extension, {{"installedAt", gather.ago(installedAge)}, {"wanted", jsonQuoted(wanted)}, {"rolling", rolling}}));
    for (const Generation& generation :
         {Generation{"1", "2.4.0", "5d8b6f7c94", gather.ago(installedAge), succeeded, ""},
          Generation{"2", "2.5.0", "7f64c9b5d8", gather.ago(age), rolling, podReason}}) {
        gather.object(fill(revision,
                           {{"kind", revisionKind},
                            {"number", generation.number},
                            {"version", generation.version},
                            {"created", generation.created},
                            {"labels", ownerLabels},
                            {"deploymentSpec", deploymentSpec(generation.version)},
                            {"conditions", generation.conditions}}));
        if (!podReason.empty())
            addPod(gather, generation);
    }
    if (!podReason.empty())
        gather.object(fill(deployment, {{"labels", ownerLabels}, {"spec", deploymentSpec("2.5.0")}}));
    gather.object(clusterCatalog);
    if (withCatalog)
        gather.file("catalogs/example-catalog.yaml", std::string(catalog));
}

void addExtensionSample(GatherBuilder& gather)
{
    sample::ExtensionRollout().addTo(gather);
}

} // namespace gs
