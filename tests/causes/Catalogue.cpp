#include "tests/causes/Catalogue.h"

#include "core/base/Text.h"
#include "tests/causes/WorkloadFixtures.h"
#include "tests/placement/Objects.h"

namespace gs::test::causes {

namespace {

using Entries = std::vector<CatalogueEntry>;
using enum Severity;

Entries applications()
{
    const Yaml web = servingPod("web", "ports: [{containerPort: 8080}], readinessProbe: {tcpSocket: {port: 8080}}");
    const Yaml front = service("web", "app: web", "{name: http, port: 80, targetPort: 8080}");
    const auto client = [](std::string_view address) {
        return servingPod("cart", concat("env: [{name: WEB_ADDR, value: '", address, "'}]"), crashing("Error", 1, 2s));
    };
    const auto probed = [](std::string_view port, std::string_view status) {
        return servingPod(
            "web",
            concat(
                "ports: [{containerPort: 8080}], livenessProbe: {tcpSocket: {port: 8080}}, readinessProbe: {tcpSocket: {port: ",
                port, "}}"),
            status);
    };
    const Yaml waitsForClaim = pod(
        "shop/web-abc-1",
        concat("phase: Pending, conditions: [",
               condition("PodScheduled", "False", 1h, "Unschedulable", R"(persistentvolumeclaim "data" not found)"),
               "]"),
        "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]");
    const Yaml otherClaim = object("v1", "PersistentVolumeClaim", "shop/logs", "status: {phase: Bound}");
    const Yaml caller = servingPod("cart", "env: [{name: WEB_ADDR, value: 'web:80'}]");
    return {
        {"pod-probe-misconfigured",
         "asks port 8081, but the container's is 8080",
         {probed("8081", running(false, 5min))},
         {probed("8081", running(true, 5min))}},
        {"service-selector-mismatch",
         "selects app=webb, but",
         {web, service("web", "app: webb", "{port: 8080}")},
         {web, front, service("web-next", "app: web, track: next", "{port: 8080}")}},
        {"service-port-mismatch",
         "sends to port 80, but its pods listen on 8080",
         {web, service("web", "app: web", "{port: 80}")},
         {web, front, service("web-metrics", "app: web", "{port: 9090}")}},
        {"service-scaled-to-zero",
         "scaled to zero",
         {workload("Deployment", "web", 0), front, caller},
         {workload("Deployment", "web", 0), front}},
        {"pod-address-unreachable",
         "names port 8080, but Service web has only 80",
         {web, front, client("web:8080")},
         {web, front, servingPod("cart", "env: [{name: CHAT_ADDR, value: 'chat:80'}]")}},
        {"route-broken",
         "asks for port 80",
         {front, route("web", "port: {targetPort: 80}")},
         {front, route("web", "port: {targetPort: http}")}},
        {"quota-exhausted",
         "Claim shop/data does not exist",
         {waitsForClaim, otherClaim, quota("persistentvolumeclaims: '1'", "persistentvolumeclaims: '1'")},
         {web, otherClaim, quota("persistentvolumeclaims: '1', pods: '1'", "persistentvolumeclaims: '1', pods: '1'")}},
        {"job-failed", "has failed", {job("import", "Failed", 1h)}, {job("import", "Failed", 72h)}},
    };
}

Entries workloads()
{
    const char* name = "shop/web-abc-1";
    const auto ended = [](std::string_view reason, Duration age) {
        return concat("restartCount: 40, lastState: {terminated: {exitCode: 1, reason: ", reason,
                      ", startedAt: ", ago(age + 1min), ", finishedAt: ", ago(age), "}}");
    };
    const auto running = [&](std::string_view container, std::string_view conditions = {}) {
        return pod(name,
                   concat("phase: Running, conditions: [", conditions,
                          "], containerStatuses: [{name: main, state: {running: {startedAt: ", ago(1min), "}}, ",
                          container, "}]"));
    };
    const auto deleted = [&](Duration age) {
        return pod(name, "phase: Running", "nodeName: worker-0",
                   concat("finalizers: [example.com/hold], deletionTimestamp: ", ago(age)));
    };
    const char* siblings = "0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.";
    const char* cordoned = "0/1 nodes are available: 1 node(s) were unschedulable.";
    const Yaml quota
        = condition("ReplicaFailure", "True", 1min, "FailedCreate", "pods \"web\" is forbidden: exceeded quota: small");
    return {
        {"pod-image-pull-failed",
         "does not have it",
         {waitingPod(name, "ErrImagePull", "manifest unknown", 5s)},
         {waitingPod(name, "ContainerCreating", "", 1min)}},
        {"pod-image-pull-failed",
         "refuses access",
         {waitingPod(name, "ImagePullBackOff", "unauthorized")},
         {waitingPod("openshift-must-gather-x/copy", "ErrImagePull", "")}},
        {"pod-crash-loop",
         "keeps crashing",
         {waitingPod(name, "CrashLoopBackOff", "back-off 5m0s restarting failed container", 1h, ended("Error", 2min))},
         {waitingPod(name, "CrashLoopBackOff", "back-off 10s restarting failed container", 1min, ended("Error", 5s))}},
        {"pod-crash-loop",
         "keeps crashing",
         {running("ready: false, " + ended("Error", 6min))},
         {running("ready: true, " + ended("Error", 900h))}},
        {"pod-out-of-memory",
         "keeps running out",
         {waitingPod(name, "CrashLoopBackOff", "", 1h, ended("OOMKilled", 2min))},
         {running("ready: true, " + ended("OOMKilled", 3h))}},
        {"pod-cannot-start",
         "cannot start",
         {waitingPod(name, "CreateContainerConfigError", "secret \"key\" not found", 3min)},
         {waitingPod(name, "ContainerCreating", "", 9min)}},
        {"pod-not-ready",
         "not ready",
         {running("ready: false", condition("Ready", "False", 20min))},
         {running("ready: false", condition("Ready", "False", 3min))}},
        {"pod-not-ready",
         "not ready",
         {running("ready: false", condition("Ready", "False", 20h))},
         {pod("openshift-etcd/installer-3",
              "phase: Failed, reason: Evicted, conditions: [" + condition("Ready", "False", 900h) + "]")}},
        {"pod-stuck-terminating", "terminating", {deleted(1h)}, {deleted(-50min)}},
        {"pod-unschedulable",
         "room",
         {unschedulablePod(name, 5s, "0/3 nodes are available: 3 Insufficient cpu.")},
         {unschedulablePod(name, 3min, siblings)}},
        {"pod-unschedulable",
         "anti-affinity",
         {unschedulablePod(name, 1h, siblings)},
         {unschedulablePod(name, 1min, "pod has unbound immediate PersistentVolumeClaims")}},
        {"pod-unschedulable",
         "cordoned",
         {unschedulablePod(name, 8min, cordoned), node("worker-0", "", cordon(8min))},
         {unschedulablePod(name, 8min, cordoned), node("worker-0", "", cordon(8min), {{"state", "Working"}})}},
        {"deployment-stalled",
         "cannot roll out",
         {stalledDeployment("shop/web")},
         {deployment("shop/web", condition("Available", "False", 2min))}},
        {"deployment-pods-refused",
         "ResourceQuota small",
         {deployment("shop/web", quota)},
         {replaced(deployment("shop/web", quota), "replicas: 1", "replicas: 0")}},
    };
}

Entries placementAndStorage()
{
    const auto ignored = [](Duration age) {
        return pod("shop/web-abc-1", "phase: Pending, qosClass: BestEffort", "", "creationTimestamp: " + ago(age));
    };
    const auto deleted = [](Duration age) { return claim("", "Bound", 9h, "deletionTimestamp: " + ago(age)); };
    const Yaml user = runningPod("shop/web-abc-1", "worker-0", mounting("data"));
    const Yaml bound = claim("volumeName: disk", "Bound");
    const Yaml elsewhere = attachment("worker-1", "attached: true");
    return {
        {"scheduler-silent", "scheduler is not working", {ignored(1h)}, {ignored(1s)}},
        {"claim-unbound",
         "no storage class",
         {claim("storageClassName: ''")},
         {claim("storageClassName: ''", "Pending", 5s), volume("")}},
        {"claim-terminating", "pod web-abc-1 still uses it", {deleted(1h), user}, {deleted(1min), user}},
        {"volume-not-attached",
         "worker-1 has it",
         {bound, elsewhere, creatingPod(1h)},
         {bound, elsewhere, creatingPod(1min)}},
    };
}

Entries nodes()
{
    const auto down = [](Duration age) { return condition("Ready", "Unknown", age, "NodeStatusUnknown"); };
    const auto degraded = [](const std::string& reason) {
        return node("worker-0", "", "", {{"state", "Degraded"}, {"reason", reason}});
    };
    const auto recovered
        = [](const std::string& reason) { return node("worker-0", "", "", {{"state", "Done"}, {"reason", reason}}); };
    const auto draining = [](Duration age) {
        return node("worker-0", "", cordon(age),
                    {{"state", "Working"}, {"desiredDrain", "drain-new"}, {"lastAppliedDrain", "uncordon-old"}});
    };
    const auto daemonFault = [&](const char* rule, const char* title, const char* reason) {
        return CatalogueEntry{rule, title, {degraded(reason)}, {recovered(reason)}, Error};
    };
    const auto machine = [](std::string_view status, Duration age) {
        return object("machine.openshift.io/v1beta1", "Machine", "openshift-machine-api/m",
                      concat("status: {", status, "}"), "creationTimestamp: " + ago(age));
    };
    const auto request = [](std::string_view name, Duration age, std::string_view conditions) {
        return object("certificates.k8s.io/v1", "CertificateSigningRequest", name,
                      concat("spec: {username: 'system:node:worker-0'}, status: {conditions: [", conditions, "]}"),
                      "creationTimestamp: " + ago(age));
    };
    const auto installing = [](Duration age) {
        return clusterVersion("", "", concat("{state: Partial, version: 4.16.3, startedTime: ", ago(age), "}"));
    };
    const auto proxy = [](std::string_view suffix, std::string_view host, std::string_view ready, Duration age) {
        return object(
            "v1", "Pod", concat("kube-system/kube-proxy-", suffix),
            concat("spec: {nodeName: ", host, "}, status: {conditions: [", condition("Ready", ready, age), "]}"));
    };
    const auto deleted = [](std::string_view kind, std::string_view name, Duration age) {
        return object("v1", kind, name, "", "finalizers: [example.com/sweep], deletionTimestamp: " + ago(age));
    };
    const Yaml guarded = pod("shop/db-abc-1", "phase: Running");
    const Yaml paused = pool("worker", "", "paused: true");
    return {
        {"node-not-ready", "worker-0 is not ready", {node("worker-0", down(6min))}, {node("worker-0", down(2min))}},
        {"node-not-ready",
         "not come back",
         {node("master-0", down(1h), "", {{"state", "Working"}})},
         {node("master-0", down(12min), "", {{"state", "Working"}})},
         Error},
        {"node-under-pressure",
         "disk",
         {node("worker-0", condition("DiskPressure", "True", 2min))},
         {node("worker-0", condition("DiskPressure", "True", 20s))}},
        {"node-agent-down",
         "worker-0 has no working kube-proxy: pod kube-system/kube-proxy-bbbbb is down",
         {proxy("bbbbb", "worker-0", "False", 1h), proxy("ccccc", "worker-1", "True", 9h)},
         {proxy("bbbbb", "worker-0", "False", 1min), proxy("ccccc", "worker-1", "True", 9h)}},
        {"namespace-stuck-terminating",
         "finalizer example.com/sweep holds it",
         {deleted("Namespace", "shop", 1h)},
         {deleted("Namespace", "shop", 2min)}},
        {"object-stuck-terminating",
         "finalizer example.com/sweep holds it",
         {deleted("Service", "shop/web", 1h)},
         {deleted("Service", "shop/web", 2min)}},
        {"node-cordoned", "Node worker-0 is cordoned", {node("worker-0", "", cordon(9h))}, {draining(2min)}, Info},
        {"node-drain-stuck",
         "cannot be drained",
         {degraded("failed to drain node : worker-0 after 1 hour")},
         {draining(12min)},
         Error},
        {"pdb-blocks-drain",
         "shop/db",
         {draining(20min), guarded, budget("shop/db", 0)},
         {node("worker-0"), guarded, budget("shop/db", 0)}},
        daemonFault("node-config-drift", "by hand",
                    "unexpected on-disk state validating against old: content mismatch for file \"/etc/chrony.conf\""),
        daemonFault("node-os-update-failed", "operating system",
                    "failed to update OS to registry.example.com/os: no space left"),
        daemonFault("node-config-degraded", "cannot apply", "error enabling units: exit status 1"),
        daemonFault("machine-config-invalid", "cannot be applied",
                    "can't reconcile config old with new: ignition disks section contains changes"),
        daemonFault("machine-config-invalid", "missing",
                    "machineconfig.machineconfiguration.openshift.io \"rendered-worker-1\" not found"),
        {"machine-config-invalid",
         "cannot be merged",
         {pool("worker",
               condition("RenderDegraded", "True", 1min, "", "Failed to render configuration for pool worker"))},
         {pool("worker", condition("RenderDegraded", "True", 1min, "", "controller version mismatch for 99-kubelet"))}},
        {"pool-degraded",
         "degraded",
         {pool("worker", condition("NodeDegraded", "True", 1h))},
         {pool("worker", condition("Updating", "True", 1h))}},
        {"pool-paused", "old release", {paused, clusterVersion("", "", updatingFor(1h))}, {paused, clusterVersion("")}},
        {"machine-failed",
         "has failed",
         {machine("phase: Failed, errorMessage: no such image", 1h)},
         {machine("phase: Running", 1h)}},
        {"machine-stuck", "no node", {machine("phase: Provisioned", 2h)}, {machine("phase: Provisioned", 10min)}},
        {"csr-pending",
         "approval",
         {request("csr-a", 1h, "")},
         {request("csr-a", 1h, ""), request("csr-b", 45min, "{type: Approved}")}},
        {"workers-missing",
         "No worker",
         {node("master-0"), installing(2h)},
         {node("master-0"), installing(15min)},
         Error},
        {"workers-missing",
         "No worker",
         {node("master-0"), installing(3h)},
         {replaced(node("master-0"), "labels: {", "labels: {node-role.kubernetes.io/worker: '', "), installing(3h)},
         Error},
    };
}

Entries operators()
{
    const auto unavailable = [](Duration age) { return clusterOperator("dns", condition("Available", "False", age)); };
    const auto says = [](const char* rule, const char* title, const char* name, const char* message) {
        return CatalogueEntry{
            rule, title, {degradedOperator(name, 10min, message)}, {degradedOperator(name, 2min, message)}};
    };
    const auto rolling = [](Duration age) {
        return clusterOperator("kube-apiserver",
                               condition("Progressing", "True", age, "NodeInstaller",
                                         "NodeInstallerProgressing: 3 nodes are at revision 7"));
    };
    const auto api = [](Duration age) {
        return object("apiregistration.k8s.io/v1", "APIService", "v1.example.com",
                      concat("status: {conditions: [", condition("Available", "False", age), "]}"));
    };
    return {
        {"operator-unavailable", "unavailable", {unavailable(6min)}, {unavailable(4min)}},
        {"operator-unavailable",
         "unavailable",
         {unavailable(21min)},
         {unavailable(21min),
          clusterVersion("", "", concat("{state: Partial, version: 4.16.3, startedTime: ", ago(25min), "}"))},
         Error},
        says("operator-degraded", "dns is degraded", "dns", "DNS default is degraded"),
        says("etcd-member-unhealthy", "master-2", "etcd",
             "EtcdMembersDegraded: 2 of 3 members are available, master-2 is unhealthy"),
        says("static-pod-rollout-stuck", "openshift-kube-scheduler-master-1", "kube-scheduler",
             "GuardControllerDegraded: Missing operand on node master-1"),
        {"static-pod-rollout-stuck", "does not finish", {rolling(2h)}, {rolling(20min)}},
        says("ingress-unreachable", "cannot be reached", "ingress",
             "CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures)"),
        says("ingress-unreachable", "load balancer", "ingress", "LoadBalancerReady=False (SyncLoadBalancerFailed)"),
        says("webhook-failing", "check.example.com", "dns",
             "failed calling webhook \"check.example.com\": Post \"https://hook.policy.svc:443/\": no endpoints"),
        says(
            "certificate-expired", "expired certificate", "console",
            "x509: certificate has expired or is not yet valid: current time 2026-03-10T11:50:00Z is after 2026-03-10T11:00:00Z"),
        {"api-service-unavailable", "v1.example.com", {api(1h)}, {api(1min)}},
    };
}

Entries versions()
{
    const auto refusal = [](std::string_view reason, std::string_view message, Duration age = 1min) {
        return condition("ReleaseAccepted", "False", age, reason, message);
    };
    const Yaml healthy = clusterVersion(condition("ReleaseAccepted", "True", 9h, "PayloadLoaded"));
    const Yaml notUpgradeable
        = refusal("PreconditionChecks", "Precondition \"ClusterVersionUpgradeable\" failed because of \"Reason\"");
    const Yaml ack = condition("Upgradeable", "False", 9h, "AdminAckRequired", "APIs are removed");
    const char* overrides = "overrides: [{group: apps, kind: Deployment, namespace: a, name: b, unmanaged: true}]";
    const Yaml credentials
        = clusterOperator("cloud-credential", condition("Upgradeable", "False", 9h, "MissingUpgradeableAnnotation"));
    const auto failing = [](Duration age) {
        return condition("Failing", "True", age, "ClusterOperatorNotAvailable",
                         "Cluster operator dns is not available");
    };
    const auto waiting = [](Duration age) {
        return clusterVersion(condition("Failing", "False", 9h) + ", "
                                  + condition("Progressing", "True", age, "", "Working towards 4.16.9, waiting on dns"),
                              "", updatingFor(age));
    };
    const Yaml dns = clusterOperator("dns", condition("Available", "True", 1min));
    const Yaml abandoned = "{state: Partial, version: 4.16.5}, {state: Completed, version: 4.16.3}";
    const Yaml operatorItself
        = deployment("openshift-cluster-version/cluster-version-operator", condition("Available", "False", 1min));
    const char* backup = "Precondition \"EtcdRecentBackup\" failed because of \"ControllerStarted\"";
    return {
        {"update-signature-unverified",
         "signature",
         {clusterVersion(refusal("RetrievePayload",
                                 "The update cannot be verified: unable to verify sha256:1 against keyrings: a"))},
         {healthy},
         Error},
        {"update-target-unsupported",
         "cannot move",
         {clusterVersion(refusal("PreconditionChecks",
                                 "Precondition \"ClusterVersionRollback\" failed because of \"LowDesiredVersion\""))},
         {healthy},
         Error},
        {"update-needs-admin-ack",
         "refused",
         {clusterVersion(ack + ", " + notUpgradeable)},
         {clusterVersion(ack)},
         Error},
        {"cluster-version-overrides",
         "refused",
         {clusterVersion(notUpgradeable, overrides)},
         {clusterVersion("", overrides)},
         Error},
        {"operator-not-upgradeable",
         "refused",
         {clusterVersion(notUpgradeable), credentials},
         {healthy, credentials},
         Error},
        {"update-refused",
         "backed up",
         {clusterVersion(refusal("PreconditionChecks", backup, 1h))},
         {clusterVersion(refusal("PreconditionChecks", backup))},
         Error},
        {"cluster-version-failing",
         "dns is not available",
         {clusterVersion(failing(10s))},
         {clusterVersion(failing(10s), "", updatingFor(20min))}},
        {"cluster-version-failing",
         "dns is not available",
         {clusterVersion(failing(1h), "", updatingFor(2h))},
         {clusterVersion(failing(1h)), dns},
         Error},
        {"update-stalled", "stalled", {waiting(3h), dns}, {waiting(40min), dns}},
        {"previous-update-incomplete",
         "4.16.5",
         {clusterVersion("", "", "{state: Partial, version: 4.16.9}, " + abandoned)},
         {clusterVersion("", "", "{state: Completed, version: 4.16.9}, " + abandoned)}},
        {"cluster-version-operator-down",
         "zero",
         {replaced(operatorItself, "replicas: 1", "replicas: 0")},
         {operatorItself},
         Error},
        {"updates-not-retrieved",
         "channel",
         {clusterVersion(condition("RetrievedUpdates", "False", 9h, "NoChannel"))},
         {healthy},
         Info},
    };
}

} // namespace

const std::vector<CatalogueEntry>& catalogue()
{
    static const Entries all = [] {
        Entries entries;
        for (const auto topic : {workloads, applications, placementAndStorage, nodes, operators, versions})
            std::ranges::move(topic(), std::back_inserter(entries));
        return entries;
    }();
    return all;
}

} // namespace gs::test::causes
