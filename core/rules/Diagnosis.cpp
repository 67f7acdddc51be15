#include "core/rules/Diagnosis.h"

#include "core/base/Job.h"
#include "core/rules/Rule.h"
#include "core/rules/signatures/SignatureFindings.h"

namespace gs {

namespace {

void flatten(const std::vector<Finding>& findings, std::vector<const Finding*>& out)
{
    for (const Finding& finding : findings) {
        out.push_back(&finding);
        flatten(finding.explains, out);
    }
}

} // namespace

Diagnosis Diagnosis::build(const Cluster& cluster)
{
    const std::vector<Rule>& rules = allRules();
    std::vector<Report> reports;
    for (const Rule& rule : rules)
        reports.emplace_back(cluster, rule.id, rule.insight);
    // Neighbours in the list wait for the same analysis, so the threads start from opposite ends.
    parallelFor(rules.size(), [&](std::size_t turn) {
        const std::size_t i = turn % 2 == 0 ? turn / 2 : rules.size() - 1 - turn / 2;
        rules[i].check(cluster, reports[i]);
    });

    Diagnosis diagnosis;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const Report& report = reports[i];
        diagnosis.findings.insert(diagnosis.findings.end(), report.findings().begin(), report.findings().end());
        std::set<std::string> said;
        for (const Message& needs : report.needs()) {
            if (said.insert(needs.english()).second)
                diagnosis.undetermined.push_back({rules[i].id, needs.empty() ? rules[i].needs : needs});
        }
        if (report.outcome() == Outcome::Clear)
            diagnosis.clear.push_back(rules[i].id);
    }
    diagnosis.history = addSignatureFindings(cluster, diagnosis.findings);
    diagnosis.findings = linkFindings(cluster, std::move(diagnosis.findings));
    return diagnosis;
}

std::vector<const Finding*> Diagnosis::flattened() const
{
    std::vector<const Finding*> all;
    flatten(findings, all);
    return all;
}

const Finding* Diagnosis::find(std::string_view key) const
{
    for (const Finding* finding : flattened()) {
        if (finding->key() == key)
            return finding;
    }
    return nullptr;
}

} // namespace gs
