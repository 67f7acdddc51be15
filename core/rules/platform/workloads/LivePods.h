#pragma once

#include "core/analysis/Events.h"
#include "core/analysis/containers/Containers.h"
#include "core/rules/platform/Platform.h"

namespace gs::platform {

/// The pods whose status describes the present: not those that have ended (old installers, Job runs, evictions), are
/// being deleted, belong to the gather itself, or lie on a node that no longer reports.
Objects livePods(const Cluster& cluster, Report& report);
bool isOnDownNode(const Cluster& cluster, const Object& pod);
/// When the pod stopped being ready, or else when it was made.
std::optional<Time> unreadySince(const Object& pod);
/// Adds the latest Warning event about an object that has one of `reasons` and holds `text`, and returns its message.
std::string_view addLatestWarning(const Cluster& cluster, Finding& finding,
                                  std::initializer_list<std::string_view> reasons, std::string_view text = {});
void addEvent(Finding& finding, const std::optional<Event>& event);
/// Whether a container keeps ending in failure. Between two back-offs it runs, or has just ended.
bool isCrashLooping(const Cluster& cluster, Value container);
bool ranOutOfMemory(Value container);
/// The start of a finding about a container that is restarted: how it ended, and how often.
Finding restartFinding(const Cluster& cluster, const Object& pod, Value container);
/// Adds what the container's failed run said last, and returns it.
std::string addLastWords(const Cluster& cluster, const Object& pod, Value container, Finding& finding);
Message describeCommand(const Object& pod);

} // namespace gs::platform
