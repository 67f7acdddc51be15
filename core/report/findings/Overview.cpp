#include "core/report/findings/Overview.h"

#include "core/base/Text.h"
#include "core/model/Cluster.h"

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

std::vector<Gap> decisiveGaps(const Cluster& cluster)
{
    const auto& diagnosis = cluster.derived<Diagnosis>();
    std::set<std::string_view> kinds;
    bool alarmed = false;
    for (const Finding* finding : diagnosis.flattened()) {
        if (finding->severity == Severity::Info)
            continue;
        alarmed = true;
        for (const auto* refs : {&finding->chain, &finding->suspects}) {
            for (const ObjectRef& ref : *refs)
                kinds.insert(ref.kind);
        }
    }
    if (!alarmed) {
        for (const Object& object : cluster.objects())
            kinds.insert(object.ref().kind);
    }
    kinds.erase("");
    std::vector<Gap> gaps = gapsOf(diagnosis);
    const auto others = std::ranges::stable_partition(gaps, [&](const Gap& gap) {
        const std::string needs = gap.needs.english();
        return std::ranges::any_of(kinds, [&](std::string_view kind) { return contains(needs, kind); });
    });
    if (alarmed)
        gaps.erase(others.begin(), others.end());
    return gaps;
}

Message verdictOn(const std::vector<const Finding*>& findings, const Diagnosis& diagnosis)
{
    const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
    const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
    if (errors + warnings == 0) {
        if (!diagnosis.notUnderstood.empty())
            return Message::tr("No cause found: the input has errors that were not understood");
        if (rulesThatCannotTell(diagnosis) > std::ssize(diagnosis.clear))
            return Message::tr("No known fault found, but most checks lack their data");
        return diagnosis.undetermined.empty() && diagnosis.notices.empty()
            ? Message::tr("No errors or warnings")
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
    if (diagnosis.clear.empty())
        return Message::tr("%n {rule|rules} could not tell from this input.", nullptr, rulesThatCannotTell(diagnosis));
    return Message::tr("%1; %n could not tell.", nullptr, rulesThatCannotTell(diagnosis)).arg(clear);
}

Message sightingsInWords(const Finding& finding)
{
    const auto* count = std::get_if<std::int64_t>(&finding.fact("matches"));
    Message times = Message::tr("Seen %n {time|times}", nullptr, count ? *count : 1);
    const auto* last = std::get_if<Time>(&finding.fact("lastSeen"));
    return last ? Message::tr("%1, last at %2").arg(std::move(times)).arg(*last) : times;
}

} // namespace gs
