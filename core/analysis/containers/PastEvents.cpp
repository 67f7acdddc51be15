#include "core/analysis/containers/PastEvents.h"

#include "core/analysis/containers/Containers.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"

#include <algorithm>
#include <ranges>

namespace gs {

namespace {

bool hasAllItsPods(const Object& workload)
{
    const Value status = workload.status();
    if (conditionOf(workload, "ReplicaFailure").isTrue())
        return false;
    if (workload.ref().is(kinds::Job)) {
        return status["active"].integer() > 0 || status["succeeded"].integer() > 0 || status["failed"].integer() > 0
            || conditionOf(workload, "Failed").isTrue();
    }
    const bool daemons = workload.ref().is(kinds::DaemonSet);
    const auto wanted = (daemons ? status["desiredNumberScheduled"] : workload.spec()["replicas"]).integer();
    const auto made = std::max(status[daemons ? "currentNumberScheduled" : "replicas"].integer(),
                               status["readyReplicas"].integer());
    // A DaemonSet whose first pod is refused has not counted its nodes.
    return wanted && made.value_or(0) >= *wanted && (!daemons || wanted > 0);
}

} // namespace

bool hasOvercome(const Object& object, std::string_view reason)
{
    if (reason == "FailedCreate")
        return hasAllItsPods(object);
    if (!object.ref().is(kinds::Pod) || (reason != "FailedMount" && reason != "FailedCreatePodSandBox"))
        return false;
    return std::ranges::any_of(containerStatuses(object), [](Value status) {
        const std::string_view waiting = status.at("state.waiting.reason").text();
        return status.at("state.running") || contains(waiting, "Image") || waiting == "CrashLoopBackOff"
            || waiting.ends_with("Error");
    });
}

std::optional<Duration> ageOf(const Cluster& cluster, const Event& event)
{
    return event.lastAge ? event.lastAge : cluster.age(event.last);
}

std::optional<Event> latestWarning(const Cluster& cluster, const ObjectRef& subject,
                                   std::initializer_list<std::string_view> reasons, std::string_view text)
{
    const std::vector<Event> events = eventsAbout(cluster, subject);
    for (const Event& event : std::views::reverse(events)) {
        if (event.isWarning && std::ranges::find(reasons, event.reason) != reasons.end()
            && contains(event.message, text))
            return event;
    }
    return std::nullopt;
}

} // namespace gs
