#include "core/rules/platform/workloads/LivePods.h"

#include "core/analysis/Events.h"
#include "core/analysis/relations/Placement.h"

#include <algorithm>
#include <ranges>

namespace gs::platform {

namespace {

/// The kubelet forgets a container's failures once it has run this long.
constexpr auto backOffReset = 10min;
constexpr int restartsOfALoop = 3;

} // namespace

Objects livePods(const Cluster& cluster, Report& report)
{
    const bool anyNodeDown
        = std::ranges::any_of(cluster.all(kinds::Node), [](const Object* node) { return isNodeDown(*node); });
    Objects pods = collected(cluster, report, kinds::Pod);
    // A table row without a namespace is an earlier or poorer sighting of the pod that has one.
    std::set<std::string_view> placed;
    if (!pods.empty() && pods.front()->ns().empty()) {
        for (const Object* pod : cluster.allEverSeen(kinds::Pod)) {
            if (!pod->ns().empty())
                placed.insert(pod->name());
        }
    }
    std::erase_if(pods, [&](const Object* pod) {
        if (pod->ns().empty() && placed.contains(pod->name()))
            return true;
        const std::string_view phase = pod->status()["phase"].text();
        return phase == "Succeeded" || phase == "Failed" || pod->metadata()["deletionTimestamp"]
            || pod->ns().starts_with("openshift-must-gather-") || pod->ns().starts_with("openshift-debug-")
            || (anyNodeDown && isOnDownNode(cluster, *pod));
    });
    return pods;
}

bool isOnDownNode(const Cluster& cluster, const Object& pod)
{
    const Object* node = cluster.find(kinds::Node, "", nodeNameOf(pod));
    return node && isNodeDown(*node);
}

std::vector<Value> containerStatuses(const Object& pod)
{
    std::vector<Value> all;
    for (const std::string_view list : {"initContainerStatuses", "containerStatuses"})
        std::ranges::copy(pod.status()[list], std::back_inserter(all));
    return all;
}

std::optional<Time> unreadySince(const Object& pod)
{
    const Condition ready = conditionOf(pod, "Ready");
    return ready.since ? ready.since : pod.created();
}

std::string_view addLatestWarning(const Cluster& cluster, Finding& finding,
                                  std::initializer_list<std::string_view> reasons, std::string_view text)
{
    const std::vector<Event> events = eventsAbout(cluster, finding.subject);
    for (const Event& event : std::views::reverse(events)) {
        if (event.isWarning && std::ranges::find(reasons, event.reason) != reasons.end()
            && contains(event.message, text)) {
            finding.evidence.push_back(
                Evidence::of(event.messageValue, finding.subject, Message::tr("Event %1").arg(event.reason)));
            return event.message;
        }
    }
    return {};
}

bool isCrashLooping(const Cluster& cluster, Value container)
{
    if (container.at("state.waiting.reason").text() == "CrashLoopBackOff")
        return true;
    // The count covers the pod's whole life, so only a short last run that has just failed shows a loop.
    const Value last = container.at("lastState.terminated");
    const auto started = last["startedAt"].time();
    const auto ended = last["finishedAt"].time();
    return !container["ready"].isTrue() && container["restartCount"].integer() >= restartsOfALoop
        && container.at("state.terminated.exitCode").integer() != 0 && last["exitCode"].integer().value_or(0) != 0
        && started && ended && *ended - *started < backOffReset && !outlasted(cluster, ended, backOffReset);
}

} // namespace gs::platform
