#pragma once

#include "core/rules/platform/Platform.h"

// What the rules for OLM v0 share.
namespace gs::olm {

using namespace std::chrono_literals;
using platform::afterGrace;
using platform::excerpt;
using platform::namespaceFlag;

/// How long OLM itself gives a CSV to install.
constexpr Duration installTime = 5min;

Message needs();
/// The present objects of an OLM kind. If none of OLM's objects were collected, the rule cannot tell.
Objects collected(const Cluster& cluster, Report& report, Kind kind);
/// The CSVs that have not succeeded and are not being replaced. Copies are left out, so a fault counts once.
Objects troubledCsvs(const Cluster& cluster, Report& report);

/// A finding about a CSV, with its status as evidence and the time since which it has not been running.
Finding aboutCsv(const Object& csv);
/// Whether a catalog that is not ready is within the time that its pod takes to start.
bool isCatalogStarting(const Cluster& cluster, const Object& catalog);
/// How to install an operator again without losing its data.
Message reinstallAdvice();

std::vector<Rule> resolutionRules();
std::vector<Rule> installPlanRules();
std::vector<Rule> operatorGroupRules();
std::vector<Rule> csvInstallRules();
Rule requirementsRule();
std::vector<Rule> catalogRules();
Rule approvalRule();
Rule blockedUpdateRule();

} // namespace gs::olm
