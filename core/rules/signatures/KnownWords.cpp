#include "core/rules/signatures/KnownWords.h"

#include "core/knowledge/FirstMatch.h"
#include "core/model/Snapshot.h"
#include "core/rules/signatures/SignatureWords.h"

#include <algorithm>

namespace gs {

namespace {

constexpr std::size_t mostEvidence = 6;

} // namespace

void setFact(Finding& finding, Fact fact)
{
    const auto known = std::ranges::find(finding.facts, fact.key, &Fact::key);
    if (known == finding.facts.end())
        finding.facts.push_back(std::move(fact));
    else if (!std::holds_alternative<std::monostate>(fact.value))
        *known = std::move(fact);
}

void addEvidence(Finding& finding, const Evidence& evidence)
{
    if (finding.evidence.size() < mostEvidence
        && std::ranges::count(finding.evidence, evidence.source, &Evidence::source) == 0)
        finding.evidence.push_back(evidence);
}

Message withAlike(const Message& title, std::size_t all)
{
    return all > 1 ? Message::tr("%1 (and %n more like it)", nullptr, std::int64_t(all) - 1).arg(title) : title;
}

void refine(Finding& finding, const Finding& words)
{
    const auto* alike = std::get_if<std::vector<std::string>>(&finding.fact("alike"));
    finding.title = withAlike(words.title, alike ? alike->size() : 1);
    finding.detail = Message::joined({words.detail, finding.detail});
    finding.remedy = words.remedy.empty() ? finding.remedy : words.remedy;
    finding.nextStep = words.nextStep.empty() ? finding.nextStep : words.nextStep;
    finding.alternatives = words.alternatives;
    finding.insight = std::max(finding.insight, words.insight);
    finding.signature = words.signature;
    finding.suspects.insert(finding.suspects.begin(), words.suspects.begin(), words.suspects.end());
    finding.accountsFor.insert(finding.accountsFor.end(), words.accountsFor.begin(), words.accountsFor.end());
    for (const Fact& fact : words.facts)
        setFact(finding, fact);
    for (const Evidence& evidence : words.evidence)
        addEvidence(finding, evidence);
}

bool takeKnownWords(const Cluster& cluster, Finding& finding, std::string_view text,
                    std::initializer_list<std::string_view> rules, Captures known)
{
    const Knowledge& knowledge = *cluster.snapshot().knowledge();
    auto match = firstMatch(knowledge, text, rules);
    if (!match)
        return false;
    std::erase_if(known, [](const auto& capture) { return capture.second.empty(); });
    known.merge(match->captures);
    Saying saying;
    saying.statement.object = finding.subject;
    saying.match = {match->cue, std::move(known)};
    Finding words = findingOf(cluster, knowledge, saying);
    words.evidence.clear();
    refine(finding, words);
    finding.rule = words.rule;
    return true;
}

void fileUnderSignatures(const Cluster& cluster, std::vector<Finding>& findings)
{
    for (Finding& finding : findings) {
        if (const Signature* signature = cluster.snapshot().knowledge()->find(finding.signature)) {
            finding.rule = signature->rule;
            finding.insight = std::max(finding.insight, signature->insight);
        }
        fileUnderSignatures(cluster, finding.explains);
    }
}

} // namespace gs
