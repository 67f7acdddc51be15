#include "core/report/findings/Overview.h"

#include <algorithm>

namespace gs {

namespace {

std::int64_t rulesThatCannotTell(const Diagnosis& diagnosis)
{
    std::set<std::string_view> rules;
    for (const Undetermined& open : diagnosis.undetermined)
        rules.insert(open.rule);
    return std::ssize(rules);
}

} // namespace

std::vector<Gap> gapsOf(const Diagnosis& diagnosis)
{
    std::vector<Gap> gaps;
    for (const Undetermined& open : diagnosis.undetermined) {
        auto gap = std::ranges::find(gaps, open.needs.english(), [](const Gap& g) { return g.needs.english(); });
        if (gap == gaps.end())
            gap = gaps.insert(gap, {open.needs});
        if (gap->rules.empty() || gap->rules.back() != open.rule)
            gap->rules.emplace_back(open.rule);
    }
    std::ranges::stable_sort(gaps, std::greater(), [](const Gap& gap) { return gap.rules.size(); });
    return gaps;
}

Message verdictOn(const std::vector<const Finding*>& findings, const Diagnosis& diagnosis)
{
    const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
    const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
    if (errors + warnings == 0) {
        if (rulesThatCannotTell(diagnosis) > std::ssize(diagnosis.clear))
            return Message::tr("No errors or warnings, but most checks lack their data");
        return diagnosis.undetermined.empty() ? Message::tr("No errors or warnings")
                                              : Message::tr("No errors or warnings in what could be checked");
    }
    const Message counts
        = Message::joined({errors > 0 ? Message::tr("%n {error|errors}", nullptr, errors) : Message(),
                           warnings > 0 ? Message::tr("%n {warning|warnings}", nullptr, warnings) : Message()},
                          ", ");
    return Message::tr("%n {cause needs|causes need} action: %1", nullptr, errors + warnings).arg(counts);
}

Message checksInWords(const Diagnosis& diagnosis)
{
    const Message clear = Message::tr("%n {rule|rules} found nothing", nullptr, std::ssize(diagnosis.clear));
    if (diagnosis.undetermined.empty())
        return Message::tr("%1.").arg(clear);
    return Message::tr("%1; %n could not tell.", nullptr, rulesThatCannotTell(diagnosis)).arg(clear);
}

} // namespace gs
