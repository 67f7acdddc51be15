#include "tests/placement/RandomCluster.h"

namespace gs::test {

namespace {

/// Its parts are made from left to right, which the arguments of a function are not.
std::string inOrder(const std::vector<std::string>& parts)
{
    return join(parts, "");
}

const std::string required = "requiredDuringSchedulingIgnoredDuringExecution: ";

} // namespace

std::string RandomCluster::nodeLabels(const std::string& name)
{
    const std::string zone = oneOf({"a", "a", "b", "b", "c", ""});
    return inOrder({"kubernetes.io/hostname: ", name, ", ",
                    zone.empty() ? "" : "topology.kubernetes.io/zone: " + zone + ", ",
                    oneOf({"disk: ssd, ", "disk: ssd, ", "disk: hdd, ", ""}),
                    oneOf({"size: '2'", "size: '8'", "size: large", ""})});
}

std::string RandomCluster::allocatable()
{
    return inOrder({"cpu: ", oneOf({"1500m", "'4'", "'8'"}), ", memory: ", oneOf({"2G", "4Gi", "16Gi"}),
                    ", pods: ", oneOf({"'3'", "'110'", "'110'", "'110'"}), rarely(3, ", example.com/fpga: '1'")});
}

std::string RandomCluster::nodeSpec()
{
    const std::string taint
        = oneOf({R"({"key": "gpu", "value": "only", "effect": "NoSchedule"})",
                 R"({"key": "gpu", "effect": "NoExecute"})", R"({"key": "soft", "effect": "PreferNoSchedule"})",
                 R"({"key": "node.kubernetes.io/disk-pressure", "effect": "NoSchedule"})", "", "", "", ""});
    return inOrder({R"({"taints": [)", taint, "]", rarely(8, R"(, "unschedulable": true)"), "}"});
}

std::string RandomCluster::podLabels()
{
    return inOrder({"app: ", oneOf({"web", "db", "cache"}), rarely(2, ", tier: front")});
}

std::string RandomCluster::requests()
{
    return inOrder({"resources: {requests: {",
                    oneOf({"", "cpu: 250m, ", "cpu: 250m, ", "cpu: '0.5', ", "cpu: 1500m, "}),
                    oneOf({"", "memory: 100Mi", "memory: 1Gi", "memory: '2e9'"}), "}",
                    rarely(14, ", limits: {example.com/fpga: '1'}"), "}"});
}

std::string RandomCluster::containers()
{
    const std::string port
        = inOrder({", ports: [{containerPort: 80, hostPort: 80",
                   oneOf({"", ", protocol: UDP", ", hostIP: 192.0.2.1", ", hostIP: 192.0.2.2"}), "}]"});
    const auto init = [&](const std::string& name) {
        return inOrder({"{name: ", name, ", image: none, ", requests(), rarely(2, ", restartPolicy: Always"), "}"});
    };
    return inOrder({"containers: [{name: main, image: none, ", requests(), rarely(4, port), "}], ",
                    rarely(5, inOrder({"initContainers: [", init("one"), ", ", init("two"), "], "}))});
}

std::string RandomCluster::podTerm()
{
    return inOrder(
        {"{topologyKey: ", oneOf({"kubernetes.io/hostname", "kubernetes.io/hostname", "topology.kubernetes.io/zone"}),
         ", labelSelector: ",
         oneOf(
             {"{matchLabels: {app: web}}", "{matchLabels: {app: db, tier: front}}",
              "{matchExpressions: [{key: app, operator: In, values: [cache, none]}]}",
              "{matchExpressions: [{key: tier, operator: DoesNotExist}, {key: app, operator: NotIn, values: [web, db]}]}",
              "{matchLabels: {app: none}}"}),
         oneOf({"", "", "", ", namespaceSelector: {}", ", namespaces: [default]",
                ", namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}"}),
         "}"});
}

std::string RandomCluster::nodeRequirement()
{
    return oneOf({"{key: disk, operator: In, values: [ssd, nvme]}", "{key: disk, operator: NotIn, values: [ssd]}",
                  "{key: size, operator: Gt, values: ['2']}", "{key: size, operator: Lt, values: ['8']}",
                  "{key: size, operator: Exists}", "{key: disk, operator: DoesNotExist}"});
}

std::string RandomCluster::spread(std::string_view key)
{
    return inOrder({"{topologyKey: ", std::string(key), ", maxSkew: ", oneOf({"1", "1", "2"}), ", labelSelector: ",
                    oneOf({"{matchLabels: {app: web}}", "{matchLabels: {tier: front}}",
                           "{matchExpressions: [{key: app, operator: Exists}]}"}),
                    oneOf({", whenUnsatisfiable: DoNotSchedule", ", whenUnsatisfiable: DoNotSchedule",
                           ", whenUnsatisfiable: DoNotSchedule, minDomains: 4", ", whenUnsatisfiable: ScheduleAnyway"}),
                    rarely(3, ", nodeAffinityPolicy: Ignore"), rarely(3, ", nodeTaintsPolicy: Honor"), "}"});
}

std::string RandomCluster::residentSpec()
{
    return inOrder(
        {containers(), rarely(8, inOrder({"affinity: {podAntiAffinity: {", required, "[", podTerm(), "]}}, "}))});
}

std::string RandomCluster::pendingSpec(const std::string& node)
{
    const std::string terms = below(5) == 0
        ? concat("{matchFields: [{key: metadata.name, operator: In, values: [", node, "]}]}")
        : inOrder({"{matchExpressions: [", nodeRequirement(), rarely(3, ", " + nodeRequirement()), "]}",
                   rarely(2, ", {matchExpressions: [" + nodeRequirement() + "]}")});
    return inOrder(
        {containers(), oneOf({"", "", "", "", "nodeSelector: {disk: ssd}, ", "nodeSelector: {disk: ssd, size: '8'}, "}),
         "tolerations: [",
         oneOf({"", "{operator: Exists}", "{operator: Exists}", "{key: gpu, operator: Exists}",
                "{key: gpu, value: only}", "{key: gpu, effect: NoExecute}", "{operator: Exists, effect: NoSchedule}"}),
         "], affinity: {", rarely(4, inOrder({"nodeAffinity: {", required, "{nodeSelectorTerms: [", terms, "]}}, "})),
         rarely(4, inOrder({"podAffinity: {", required, "[", podTerm(), rarely(3, ", " + podTerm()), "]}, "})),
         rarely(3, inOrder({"podAntiAffinity: {", required, "[", podTerm(), "]}, "})), "}, ",
         rarely(3,
                inOrder({"topologySpreadConstraints: [", spread("topology.kubernetes.io/zone"),
                         rarely(2, ", " + spread("kubernetes.io/hostname")), "], "}))});
}

std::string RandomCluster::zoneAffinity()
{
    return concat(
        "nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [",
        oneOf({"a", "b", "b, c"}), "]}]}]}}, ");
}

std::string RandomCluster::storageTerms(std::string_view sizePattern)
{
    return inOrder(
        {fill(sizePattern, {{"size", oneOf({"1G", "1Gi", "1024Mi", "5Gi"})}}), ", accessModes: [",
         oneOf({"ReadWriteOnce", "ReadWriteOnce", "ReadWriteOnce", "ReadWriteMany", "ReadWriteOnce, ReadWriteMany"}),
         "], ", rarely(8, "volumeMode: Block, ")});
}

} // namespace gs::test
