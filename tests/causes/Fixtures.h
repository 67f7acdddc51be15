#pragma once

#include "core/rules/Diagnosis.h"
#include "tests/support/Support.h"

// Constructed objects for the platform's rules. Each is YAML in flow style, and ages count back from the capture.

namespace gs::test::causes {

using Yaml = std::string;

std::string ago(Duration age);
Yaml condition(std::string_view type, std::string_view status, Duration age, std::string_view reason = {},
               std::string_view message = {});
/// `metadata` holds further members of the metadata, and `rest` further members of the object.
Yaml object(std::string_view apiVersion, std::string_view kind, std::string_view qualifiedName, std::string_view rest,
            std::string_view metadata = {});

Yaml clusterOperator(std::string_view name, std::string_view conditions);
Yaml degradedOperator(std::string_view name, Duration age, std::string_view message);
/// `history` defaults to one completed install of 4.16.3.
Yaml clusterVersion(std::string_view conditions, std::string_view spec = {}, std::string_view history = {});
/// The history of an update to 4.16.9 that is running.
Yaml updatingFor(Duration age);
/// Its role is the part of the name before the hyphen. `machineConfig` holds annotations without their prefix.
Yaml node(std::string_view name, std::string_view conditions = {}, std::string_view spec = {},
          const std::map<std::string, std::string>& machineConfig = {});
Yaml cordon(Duration age);
Yaml pool(std::string_view name, std::string_view conditions = {}, std::string_view spec = {});
/// A pod of the Deployment that is named by the part before "-abc-".
Yaml pod(std::string_view qualifiedName, std::string_view status, std::string_view spec = "nodeName: worker-0",
         std::string_view metadata = {});
Yaml waitingPod(std::string_view qualifiedName, std::string_view reason, std::string_view message, Duration age = 1h,
                std::string_view container = {});
Yaml unschedulablePod(std::string_view qualifiedName, Duration age, std::string_view message);
Yaml deployment(std::string_view qualifiedName, std::string_view conditions);
Yaml stalledDeployment(std::string_view qualifiedName);
Yaml budget(std::string_view qualifiedName, int allowed);

/// An entry of Prometheus's answer: a firing warning. `labels` holds further members of its labels, in JSON.
std::string alert(std::string_view name, Duration age, std::string_view labels);
GatherBuilder withAlerts(GatherBuilder gather, const std::vector<std::string>& alerts);

GatherBuilder gatherOf(const std::vector<Yaml>& objects);
const std::vector<Finding>& causesIn(const SnapshotPtr& snapshot);
/// "Kind name" for each step.
std::vector<std::string> chainOf(const Finding& finding);
std::vector<std::string> rulesOf(const std::vector<Finding>& findings);
/// The files of a case in real/upgrade-status, such as "4.14.1-degraded".
SnapshotPtr upgradeStatusCase(const std::string& name);

} // namespace gs::test::causes
