#include "core/rules/platform/workloads/WorkloadRules.h"

#include "core/analysis/placement/Requests.h"
#include "core/analysis/statements/Sayings.h"
#include "core/rules/signatures/KnownWords.h"

namespace gs::platform {

std::vector<Rule> workloadRules()
{
    std::vector<Rule> rules = serviceRules();
    for (const auto rule : {podsRefusedRule, quotaExhaustedRule, probeRule, outOfMemoryRule, cannotStartRule,
                            jobFailedRule, addressRule, routeRule})
        rules.push_back(rule());
    return rules;
}

std::string amountOf(const QuotaLine& line, double amount)
{
    // A quota puts "requests." or "limits." before the names of resources.
    return placement::amountText(containsAny(line.resource(), {"memory", "storage", "hugepages"}) ? "memory" : "cpu",
                                 amount);
}

void addQuotaLine(Finding& finding, const QuotaLine& line)
{
    const ObjectRef& quota = line.quota->ref();
    addEvidence(finding, Evidence::of(line.hard, quota, Message::tr("What the quota allows")));
    addEvidence(finding, Evidence::of(line.used, quota, Message::tr("What is in use")));
    for (const auto& [key, text] :
         {std::pair("quota", std::string_view(quota.name)), std::pair("resource", line.resource()),
          std::pair("hard", line.hard.text()), std::pair("used", line.used.text())})
        setFact(finding, {key, std::string(text)});
}

bool isPicked(const Cluster& cluster, const Object& object)
{
    return isChosen(cluster, object.latest().source.file);
}

void explainSymptomsOf(Finding& finding, const ObjectRef& pod)
{
    for (const char* rule : {"pod-crash-loop", "pod-not-ready", "pod-cannot-start"})
        finding.accountsFor.push_back({rule, pod});
}

} // namespace gs::platform
