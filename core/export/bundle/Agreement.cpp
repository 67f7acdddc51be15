#include "core/export/bundle/Agreement.h"

#include "core/base/Text.h"
#include "core/export/draft/CaseReport.h"
#include "core/rules/Diagnosis.h"

namespace gs {

namespace {

std::string outlineOf(const Finding& finding, Agreement::Depth depth, const Agreement::Renaming& renamed)
{
    std::vector<std::string> parts{std::string(finding.rule), std::string(severityId(finding.severity)),
                                   renamed(finding.subject).display()};
    for (const ObjectRef& step : finding.chain)
        parts.push_back(renamed(step).display());
    if (depth == Agreement::Depth::Figures) {
        parts.push_back(finding.title.english());
        for (const Fact& fact : finding.facts)
            parts.push_back(figureInWords(fact.value));
    }
    std::vector<std::string> symptoms;
    for (const Finding& symptom : finding.explains)
        symptoms.push_back(outlineOf(symptom, depth, renamed));
    std::ranges::sort(symptoms);
    return concat(join(parts, "|"), "(", join(symptoms, ","), ")");
}

} // namespace

Findings causesIn(const Snapshot& snapshot)
{
    Findings causes;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Finding& finding : cluster.derived<Diagnosis>().findings)
            causes.push_back(&finding);
    }
    std::ranges::stable_sort(causes, std::greater(), &Finding::severity);
    return causes;
}

Agreement::Agreement(const Snapshot& original, const Findings& chosen, Depth depth, const Renaming& renamed)
    : m_depth(depth)
{
    for (const Finding* finding : chosen)
        m_wanted.emplace(outlineOf(*finding, depth, renamed), finding->rule);
    for (const Cluster& cluster : original.clusters()) {
        for (const Finding* finding : cluster.derived<Diagnosis>().flattened())
            m_allowed.emplace(finding->rule, renamed(finding->subject));
    }
}

std::set<std::string> Agreement::differingRules(const Snapshot& excerpt) const
{
    std::set<std::string> rules;
    auto missing = m_wanted;
    for (const Finding* finding : causesIn(excerpt)) {
        if (const auto wanted = missing.find(outlineOf(*finding, m_depth, std::identity())); wanted != missing.end())
            missing.erase(wanted);
        else if (!m_allowed.contains({finding->rule, finding->subject}))
            rules.emplace(finding->rule);
    }
    for (const auto& [outline, rule] : missing)
        rules.emplace(rule);
    return rules;
}

} // namespace gs
