#include "core/rules/extensions/ExtensionRules.h"

#include "core/base/AdvisedCommand.h"

namespace gs {

std::vector<Rule> extensionRules()
{
    std::vector<Rule> rules = olmv1::rolloutRules();
    std::ranges::copy(olmv1::controllerErrorRules(), std::back_inserter(rules));
    rules.push_back(olmv1::workloadRule());
    return rules;
}

namespace olmv1 {

Message needsExtensions()
{
    return Message::tr("ClusterExtensions and their revisions, which a must-gather has from OpenShift 4.21: `%1`.")
        .arg(advisedCommand(collectExtensionsCommand));
}

std::vector<const Extension*> livingExtensions(const Cluster& cluster, Report& report)
{
    const Extensions& extensions = cluster.derived<Extensions>();
    if (!extensions.notCollected.empty())
        report.cannotTell();
    std::vector<const Extension*> living;
    for (const Extension& extension : extensions.all) {
        if (!extension.deleted)
            living.push_back(&extension);
    }
    return living;
}

Fact textFact(std::string key, std::string_view textOrUnknown)
{
    return {std::move(key), textOrUnknown.empty() ? Fact::Figure() : Fact::Figure(std::string(textOrUnknown))};
}

std::vector<Fact> versionFacts(const Extension& extension)
{
    return {textFact("wanted", extension.wanted.value_or("")), textFact("installed", extension.installed),
            textFact("rollingOut", extension.rollingOut())};
}

void extendChain(Finding& finding, const WorkloadTrail& trail)
{
    for (const ObjectRef& step : {trail.workload, trail.pod}) {
        if (!step.empty())
            finding.chain.push_back(step);
    }
}

Message warningAgainstDeleting()
{
    return Message::tr("Do not delete or archive the revisions or the extension: that can remove the operator's CRDs "
                       "and all their custom resources, and a deleted revision often comes back.");
}

} // namespace olmv1

} // namespace gs
