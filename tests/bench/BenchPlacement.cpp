#include "core/sample/GatherBuilder.h"
#include "tests/bench/Bench.h"

namespace gs::bench {

namespace {

constexpr std::size_t podsPerNode = 10;
constexpr std::size_t replicas = 20;

constexpr std::string_view nodePattern
    = R"({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "node-$n", "labels": {"kubernetes.io/hostname": "node-$n", "zone": "z$zone", "pool": "p$pool"}},
"spec": {"taints": [$taint]}, "status": {"allocatable": {"cpu": "8", "memory": "32Gi", "pods": "110"}}})";

constexpr std::string_view podPattern
    = R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "team-$team", "name": "$app-abc-$n", "labels": {"app": "$app", "pod-template-hash": "abc"},
"ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "$app-abc"}]},
"spec": {$place, "containers": [{"name": "main", "resources": {"requests": {"cpu": "$cpu", "memory": "1Gi"}}}],
"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "$app"}}}]}}},
"status": {$status}})";

constexpr std::string_view refused
    = R"("phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "lastTransitionTime": "2026-03-10T10:00:00Z"}])";

} // namespace

void writeCrowdedCluster(Dice& dice, std::size_t nodes, const TextSink& sink)
{
    sink(R"({"apiVersion": "v1", "kind": "List", "items": [)");
    for (std::size_t n = 0; n < nodes; ++n) {
        sink(n == 0 ? "\n" : ",\n");
        sink(fill(nodePattern,
                  {{"n", std::to_string(n)},
                   {"zone", std::to_string(n % 3)},
                   {"pool", std::to_string(n % 7)},
                   {"taint", dice.below(10) == 0 ? R"({"key": "gpu", "effect": "NoSchedule"})" : ""}}));
    }
    const std::size_t pending = nodes * podsPerNode;
    for (std::size_t n = 0; n < 2 * pending; ++n) {
        const std::size_t app = n % pending / replicas;
        const bool placed = n >= pending;
        const std::string place = placed
            ? fill(R"("nodeName": "node-$n")", {{"n", std::to_string(n % nodes)}})
            : fill(R"("nodeSelector": {"pool": "p$pool"})", {{"pool", std::to_string(app % 8)}});
        sink(",\n");
        sink(fill(podPattern,
                  {{"team", std::to_string(app / 10)},
                   {"app", "app" + std::to_string(app)},
                   {"n", std::to_string(n)},
                   {"place", place},
                   {"cpu", placed ? "750m" : std::to_string(600 + app) + "m"},
                   {"status", placed ? R"("phase": "Running")" : refused}}));
    }
    sink("\n]}\n");
}

} // namespace gs::bench
