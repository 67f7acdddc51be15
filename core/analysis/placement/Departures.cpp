#include "core/analysis/placement/Departures.h"

#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs::placement {

namespace {

std::string_view revisionOf(const Object& pod)
{
    const std::string_view hash = pod.label("pod-template-hash");
    return hash.empty() ? pod.label("controller-revision-hash") : hash;
}

bool isLeaving(const Object* pod)
{
    return bool(pod->metadata()["deletionTimestamp"]);
}

/// A rollout that may not have a replica fewer keeps its old pods until a new one runs.
bool mayRunShort(const Object& workload)
{
    constexpr double whole = 100;
    std::string_view allowed = workload.spec().at("strategy.rollingUpdate.maxUnavailable").text();
    const bool isShare = consumeSuffix(allowed, "%");
    const auto number = parseNumber(allowed);
    const auto replicas = parseNumber(workload.spec()["replicas"].text());
    return !number || !replicas || (isShare ? *number * *replicas >= whole : *number > 0);
}

} // namespace

bool Departures::mayMakeWayFor(const Object& pod, const Verdict& verdict)
{
    const Space& space = spaceOf(pod.ns());
    if (space.revisions.empty() || space.hasLeavingPods || !pod.metadata()["labels"]
        || std::ranges::any_of(verdict.rivals, isLeaving))
        return true;
    const ObjectRef workload = workloadOf(m_cluster, pod);
    const auto revisions = space.revisions.find(workload);
    if (revisions == space.revisions.end() || revisions->second == std::set{revisionOf(pod)})
        return false;
    const Object* owner = m_cluster.find(workload);
    return !owner || mayRunShort(*owner);
}

const Departures::Space& Departures::spaceOf(const std::string& ns)
{
    const auto [place, isNew] = m_spaces.try_emplace(ns);
    Space& space = place->second;
    for (const Object* pod : isNew ? m_cluster.all(kinds::Pod, ns) : Objects()) {
        if (nodeNameOf(*pod).empty())
            continue;
        space.hasLeavingPods = space.hasLeavingPods || isLeaving(pod);
        space.revisions[workloadOf(m_cluster, *pod)].insert(revisionOf(*pod));
    }
    return space;
}

} // namespace gs::placement
