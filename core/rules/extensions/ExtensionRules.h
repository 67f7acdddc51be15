#pragma once

#include "core/analysis/extensions/Extensions.h"
#include "core/rules/Rule.h"

// What the rules about OLM v1 share.
namespace gs::olmv1 {

Message needsExtensions();
/// The extensions that exist now. If the kind was not collected, the rule cannot tell.
std::vector<const Extension*> livingExtensions(const Cluster& cluster, Report& report);
/// `wanted`, `installed` and `rollingOut`.
std::vector<Fact> versionFacts(const Extension& extension);
Fact textFact(std::string key, std::string_view textOrUnknown);
/// Adds the trail's workload and pod to the finding's chain.
void extendChain(Finding& finding, const WorkloadTrail& trail);
/// Follows every remedy for a revision that does not finish.
Message warningAgainstDeleting();

std::vector<Rule> rolloutRules();
std::vector<Rule> controllerErrorRules();
Rule workloadRule();

} // namespace gs::olmv1
