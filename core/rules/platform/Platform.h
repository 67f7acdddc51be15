#pragma once

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Cluster.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"
#include "core/rules/Rule.h"

// What the platform's rules share.

namespace gs::platform {

using namespace std::chrono_literals;

/// What a rule that reads this kind asks for when it is missing. Rules that need the same say the same.
Message needs(Kind kind);
/// The present objects of a kind. If the kind was not collected, the rule cannot tell.
Objects collected(const Cluster& cluster, Report& report, Kind kind);

/// Whether a state has outlasted its grace period. One of unknown age has: someone thought it worth pasting.
bool outlasted(const Cluster& cluster, std::optional<Time> since, Duration grace);
/// Warning once a state that usually mends itself has outlasted `grace`, and Info before or early in an install.
Severity afterGrace(const Cluster& cluster, std::optional<Time> since, Duration grace);
/// An install that is within the time that installs take. Much is down then, and none of it is a fault yet.
bool isEarlyInInstall(const Cluster& cluster);

/// Cluster text for use inside a sentence: its first line, shortened.
std::string excerpt(std::string_view text, std::size_t bytes = 240);
bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
/// "a, b, c and 4 more".
Message someOf(const std::vector<std::string>& names);
/// " -n namespace", or nothing for a pasted object that has none.
Message namespaceFlag(const ObjectRef& ref);
void append(std::vector<ObjectRef>& refs, const std::vector<ObjectRef>& more);

/// Gathers findings that are one fault seen on several objects, such as the pods of one Deployment. The worst of
/// each group is reported, with the others under it.
class AlikeFindings {
public:
    void add(const std::string& group, Finding finding) { m_groups[group].push_back(std::move(finding)); }
    void reportTo(Report& report) &&;

private:
    std::map<std::string, std::vector<Finding>> m_groups;
};

std::vector<Rule> containerRules();
std::vector<Rule> podRules();
Rule podUnschedulableRule();
std::vector<Rule> deploymentRules();
std::vector<Rule> nodeHealthRules();
std::vector<Rule> drainRules();
std::vector<Rule> machineConfigRules();
std::vector<Rule> joiningRules();
std::vector<Rule> operatorRules();
std::vector<Rule> operandRules();
std::vector<Rule> apiRules();
std::vector<Rule> refusalRules();
std::vector<Rule> clusterVersionRules();

} // namespace gs::platform
