#include "core/analysis/update/StuckDrains.h"

#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using namespace std::chrono_literals;

/// Budgets hold a healthy drain for minutes while replacements start. The drainer itself slows down after ten.
constexpr auto blockedDrain = 10min;
constexpr auto overdueDrain = 30min;
/// The drainer repeats its complaint at least every five minutes for as long as it holds.
constexpr auto freshComplaint = 10min;

/// Reads which pods the drainer still complains of, by node. Its line for a pod does not name the node, so that is
/// the pod's own or else the one that the log last spoke of.
std::map<std::string, std::map<ObjectRef, DrainBlocker>> loggedBlockers(const Cluster& cluster)
{
    static const Pattern eviction(R"re(error when evicting pods?[/ ]\\?"([^"\\]+)\\?"(?: -n \\?"([^"\\]+))?)re");
    static const Pattern waiting(R"re(error when waiting for pod \\?"([^"\\]+)\\?"(?: in namespace \\?"([^"\\]+))?)re");
    static const Pattern aboutNode(R"(^node ([a-z0-9.-]+): )");
    std::map<std::string, std::map<ObjectRef, DrainBlocker>> byNode;
    std::string spokenOf;
    forRecentLogRecords(
        cluster, "openshift-machine-config-operator", "machine-config-", [&](const Log& log, const LogRecord& record) {
            if (const auto match = aboutNode.find(record.message))
                spokenOf = (*match)[1];
            if (!contains(record.message, "error when ") || cluster.age(record.time) > freshComplaint)
                return;
            const Object* daemon
                = log.pod.starts_with("machine-config-daemon") ? cluster.find(kinds::Pod, log.ns, log.pod) : nullptr;
            for (const bool terminating : {false, true}) {
                if (!terminating && !contains(record.message, "disruption budget"))
                    continue;
                for (const auto& match : (terminating ? waiting : eviction).findAll(record.message)) {
                    const auto ref = ObjectRef::of(kinds::Pod, match[2], match[1]);
                    const Object* placed = daemon ? daemon : cluster.find(ref);
                    byNode[placed ? std::string(nodeNameOf(*placed)) : spokenOf][ref]
                        = {ref, terminating, nullptr, record.source};
                }
            }
        });
    return byNode;
}

const Object* exhaustedBudgetOf(const Cluster& cluster, const ObjectRef& pod)
{
    const auto isExhausted = [](const Object* budget) {
        return budget->status()["disruptionsAllowed"].integer() == 0 && budget->status()["expectedPods"].integer() != 0;
    };
    for (const Relation& relation : cluster.derived<Relations>().to(pod)) {
        if (relation.type == RelationType::Protects && isExhausted(cluster.find(relation.from)))
            return cluster.find(relation.from);
    }
    // A gather holds the budgets of all namespaces but only the platform's pods.
    Objects candidates = cluster.find(pod) ? Objects() : cluster.all(kinds::PodDisruptionBudget, pod.ns);
    std::erase_if(candidates, std::not_fn(isExhausted));
    return candidates.size() == 1 ? candidates.front() : nullptr;
}

std::vector<DrainBlocker> blockersOf(const Cluster& cluster, const ObjectRef& node,
                                     std::map<ObjectRef, DrainBlocker> found)
{
    for (const Relation& relation : cluster.derived<Relations>().to(node)) {
        const Object* pod = relation.type == RelationType::RunsOn ? cluster.find(relation.from) : nullptr;
        if (!pod || workloadOf(cluster, *pod).is(kinds::DaemonSet))
            continue;
        if (const auto deadline = pod->metadata()["deletionTimestamp"].time(); cluster.age(deadline) >= blockedDrain)
            found.insert({pod->ref(), {pod->ref(), true}});
        else if (!deadline && pod->status()["phase"].text() == "Running" && exhaustedBudgetOf(cluster, pod->ref()))
            found.insert({pod->ref(), {pod->ref(), false}});
    }
    std::vector<DrainBlocker> blockers;
    for (auto& [pod, blocker] : found) {
        blocker.budget = blocker.terminating ? nullptr : exhaustedBudgetOf(cluster, pod);
        blockers.push_back(std::move(blocker));
    }
    return blockers;
}

} // namespace

std::vector<DaemonComplaint> daemonComplaints(const Cluster& cluster)
{
    static const Pattern reporting(R"(Node (\S+) is reporting: (".*))");
    std::vector<DaemonComplaint> complaints;
    for (const Object* node : cluster.all(kinds::Node)) {
        if (const auto config = NodeConfigState::of(*node); config.isDegraded()) {
            const Value source = config.reason.text().empty() ? config.state : config.reason;
            complaints.push_back({node->ref(), source.string(), source, node->ref()});
        }
    }
    for (const Object* pool : cluster.all(kinds::MachineConfigPool)) {
        const Condition degraded = conditionOf(*pool, "NodeDegraded");
        std::string_view rest = degraded.isTrue() ? degraded.message : "";
        while (const auto match = reporting.find(rest)) {
            const auto ref = ObjectRef::of(kinds::Node, "", (*match)[1]);
            rest.remove_prefix(std::size_t((*match)[2].data() - rest.data()));
            const std::string text = takeQuoted(rest).value_or(std::string((*match)[2]));
            if (const Object* node = cluster.find(ref); !node || !NodeConfigState::of(*node).state)
                complaints.push_back({ref, text, degraded.value["message"], pool->ref()});
        }
    }
    return complaints;
}

bool isDrainComplaint(std::string_view text)
{
    return contains(text, "failed to drain") || contains(text, "error when evicting pod");
}

StuckDrains StuckDrains::build(const Cluster& cluster)
{
    std::vector<StuckDrain> drains;
    for (const DaemonComplaint& complaint : daemonComplaints(cluster)) {
        const Object* node = cluster.find(complaint.node);
        if (isDrainComplaint(complaint.text))
            drains.push_back(
                {complaint.node, true, node ? cordonedAt(*node) : std::nullopt, complaint.source, complaint.reporter});
    }
    for (const Object* node : cluster.all(kinds::Node)) {
        const auto config = NodeConfigState::of(*node);
        // Up to 4.10 the daemon drains its node itself, and no annotation says so.
        const bool mayBeDraining = config.desiredDrain ? config.isDraining() : config.isWorking();
        if (mayBeDraining && !config.isDegraded() && !isNodeDown(*node)
            && cluster.age(cordonedAt(*node)) >= blockedDrain)
            drains.push_back({node->ref(), false, cordonedAt(*node),
                              config.desiredDrain ? config.desiredDrain : config.state, node->ref()});
    }
    if (drains.empty())
        return {};
    auto logged = loggedBlockers(cluster);
    for (StuckDrain& drain : drains) {
        auto& named = logged[drain.node.name];
        if (drains.size() == 1)
            named.merge(logged[""]);
        drain.blockers = blockersOf(cluster, drain.node, named);
    }
    std::erase_if(drains, [&](const StuckDrain& drain) {
        if (drain.givenUp)
            return false;
        if (!NodeConfigState::of(*cluster.find(drain.node)).isDraining())
            return std::ranges::none_of(drain.blockers,
                                        [](const DrainBlocker& blocker) { return blocker.logged.valid(); });
        return drain.blockers.empty() && cluster.age(drain.since) < overdueDrain;
    });
    return {std::move(drains)};
}

} // namespace gs
