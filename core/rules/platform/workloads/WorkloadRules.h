#pragma once

#include "core/analysis/admission/Quotas.h"
#include "core/rules/platform/Platform.h"

namespace gs::platform {

/// Those of this folder and of `traffic` that stand in a file of their own.
std::vector<Rule> workloadRules();

Rule podsRefusedRule();
Rule quotaExhaustedRule();
Rule probeRule();
Rule outOfMemoryRule();
Rule cannotStartRule();
Rule jobFailedRule();
std::vector<Rule> serviceRules();
Rule addressRule();
Rule routeRule();

/// An amount in thousandths, in the units of a quota's line.
std::string amountOf(const QuotaLine& line, double amount);
/// Adds the limit and its use, as evidence and as facts.
void addQuotaLine(Finding& finding, const QuotaLine& line);
/// Someone picked the object to show a fault, rather than collecting it with everything else.
bool isPicked(const Cluster& cluster, const Object& object);
/// Folds what only says that a pod fails under the finding that says why.
void explainSymptomsOf(Finding& finding, const ObjectRef& pod);

} // namespace gs::platform
