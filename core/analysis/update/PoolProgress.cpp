#include "core/analysis/update/PoolProgress.h"

#include "core/analysis/relations/Placement.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

std::string_view versionOf(const Cluster& cluster, Value configuration)
{
    const Object* config = cluster.find(kinds::MachineConfig, "", configuration.text());
    return config ? config->annotation("machineconfiguration.openshift.io/release-image-version") : "";
}

Message whyUnavailable(const Object& node, const NodeConfigState& config)
{
    if (isNodeDown(node))
        return Message::tr("Not ready");
    if (conditionOf(node, "DiskPressure").isTrue())
        return Message::tr("Short of disk space");
    if (conditionOf(node, "NetworkUnavailable").isTrue())
        return Message::tr("Its network is unavailable");
    if (node.spec()["unschedulable"].isTrue())
        return Message::tr("Cordoned");
    const bool settled = config.current && !config.isWorking();
    if (!settled && !config.isDegraded() && config.desired)
        return Message::tr("The machine-config daemon is working on it");
    return {};
}

NodePhase phaseWhileUpdating(const NodeConfigState& config)
{
    // The daemon still says Done in the moment before it asks for the drain.
    if (config.isDraining() || config.state.text() == "Done")
        return NodePhase::Draining;
    return config.state.text() == "Rebooting" ? NodePhase::Rebooting : NodePhase::Updating;
}

NodeProgress progressOfNode(const Cluster& cluster, const Object& node, const Object& pool, const UpdateTarget& target)
{
    const auto config = NodeConfigState::of(node);
    const auto isTarget = [&](Value configuration) {
        const std::string_view version = versionOf(cluster, configuration);
        if (!version.empty() && !target.sameVersion)
            return version == target.version;
        return target.poolsRetargeted && configuration
            && configuration.text() == pool.spec().at("configuration.name").text();
    };
    NodeProgress progress{.node = &node, .version = std::string(versionOf(cluster, config.current))};
    const bool updating = config.isChanging() && isTarget(config.desired);
    if (updating) {
        progress.phase = phaseWhileUpdating(config);
        progress.assessment = NodeAssessment::Progressing;
    } else if (isTarget(config.current)) {
        progress.phase = NodePhase::Updated;
        progress.assessment = NodeAssessment::Completed;
    } else if (pool.spec()["paused"].isTrue()) {
        progress.phase = NodePhase::Paused;
        progress.assessment = NodeAssessment::Excluded;
    }
    Message unavailable = whyUnavailable(node, config);
    progress.available = unavailable.empty();
    if (config.isDegraded()) {
        progress.assessment = NodeAssessment::Degraded;
        progress.message = Message::verbatim(config.reason.text());
    } else if (!progress.available && !updating) {
        progress.assessment = NodeAssessment::Unavailable;
        progress.message = std::move(unavailable);
    }
    return progress;
}

void summarise(PoolProgress& pool)
{
    const auto inPhase
        = [&](NodePhase phase) { return int(std::ranges::count(pool.nodes, phase, &NodeProgress::phase)); };
    const auto assessed
        = [&](NodeAssessment as) { return int(std::ranges::count(pool.nodes, as, &NodeProgress::assessment)); };
    std::ranges::stable_sort(pool.nodes, {}, [](const NodeProgress& n) { return std::pair(n.assessment, n.phase); });
    pool.updated = inPhase(NodePhase::Updated);
    pool.draining = inPhase(NodePhase::Draining);
    pool.progressing = assessed(NodeAssessment::Progressing);
    pool.degraded = assessed(NodeAssessment::Degraded);
    pool.available = int(std::ranges::count(pool.nodes, true, &NodeProgress::available));
    const auto total = std::ssize(pool.nodes);
    if (total == 0)
        pool.assessment = PoolAssessment::Empty;
    else if (pool.updated == total)
        pool.assessment = PoolAssessment::Completed;
    else if (inPhase(NodePhase::Pending) == total)
        pool.assessment = PoolAssessment::Pending;
    else if (pool.degraded > 0)
        pool.assessment = PoolAssessment::Degraded;
    else
        pool.assessment = inPhase(NodePhase::Paused) > 0 ? PoolAssessment::Excluded : PoolAssessment::Progressing;
}

} // namespace

std::vector<PoolProgress> progressOfPools(const Cluster& cluster, const UpdateTarget& target)
{
    std::vector<PoolProgress> pools;
    if (!cluster.covers(kinds::Node))
        return pools;
    for (const Object* pool : cluster.all(kinds::MachineConfigPool))
        pools.push_back({pool});
    for (const Object* node : cluster.all(kinds::Node)) {
        const auto pool = std::ranges::find(pools, poolOfNode(cluster, *node), &PoolProgress::pool);
        if (pool != pools.end())
            pool->nodes.push_back(progressOfNode(cluster, *node, *pool->pool, target));
    }
    std::ranges::for_each(pools, summarise);
    std::ranges::stable_sort(pools, {}, [](const PoolProgress& entry) {
        return std::pair(entry.pool->name() != "master", entry.pool->name() != "worker");
    });
    return pools;
}

Message inWords(NodeAssessment assessment)
{
    const std::array words{Message::tr("Degraded"), Message::tr("Unavailable"), Message::tr("Progressing"),
                           Message::tr("Excluded"), Message::tr("Outdated"),    Message::tr("Completed")};
    return words.at(std::size_t(assessment));
}

Message inWords(NodePhase phase)
{
    const std::array words{Message::tr("Draining"), Message::tr("Updating"), Message::tr("Rebooting"),
                           Message::tr("Paused"),   Message::tr("Pending"),  Message::tr("Updated")};
    return words.at(std::size_t(phase));
}

Message inWords(PoolAssessment assessment)
{
    const std::array words{Message::tr("Empty"),    Message::tr("Pending"),  Message::tr("Progressing"),
                           Message::tr("Excluded"), Message::tr("Degraded"), Message::tr("Completed")};
    return words.at(std::size_t(assessment));
}

} // namespace gs
