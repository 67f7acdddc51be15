#pragma once

#include "tests/causes/Fixtures.h"

// The objects of a small application in the namespace "shop".

namespace gs::test::causes {

/// Members of a container's status.
Yaml running(bool ready, Duration age);
Yaml crashing(std::string_view reason, int exitCode, Duration run, int restarts = 5);

/// The pod "shop/APP-abc-1". `container` holds members of its container "main", and `more` further containers.
Yaml servingPod(std::string_view app, std::string_view container, std::string_view status = running(true, 1h),
                std::string_view more = {}, std::string_view spec = {});
Yaml service(std::string_view name, std::string_view selector, std::string_view ports, std::string_view spec = {});
Yaml route(std::string_view name, std::string_view spec, std::string_view admitted = "status: 'True'");
Yaml workload(std::string_view kind, std::string_view name, int replicas, std::string_view podSpec = {},
              std::string_view status = {});
Yaml quota(std::string_view hard, std::string_view used);
/// With `cronJob`, one of its runs.
Yaml job(std::string_view name, std::string_view outcome, Duration age, std::string_view cronJob = {});
/// A Warning, or for "Killing" a Normal event.
Yaml eventAbout(std::string_view kind, std::string_view name, std::string_view reason, std::string_view message,
                Duration age = 1min, int count = 9);

/// The titles of the causes that are alarms, in their order.
std::vector<std::string> alarmTitles(const SnapshotPtr& snapshot);
/// If there are pods or Services among the objects, they are all that the namespace has.
std::vector<std::string> alarmTitles(const std::vector<Yaml>& objects);

} // namespace gs::test::causes
