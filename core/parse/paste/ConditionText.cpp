// Conditions in words: as jq one-liners and `oc adm upgrade` print them.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/InstallerReports.h"
#include "core/parse/paste/Pieces.h"

namespace gs::paste {

namespace {

/// Up to two times and perhaps a name, then Type=Status, then a reason and message in one of two layouts.
const Pattern& conditionStart()
{
    static const Pattern start(
        R"((?<!\S)(?:(\d{4}-\d\d-\d\dT[\d:.]+Z) +(?:\d{4}-\d\d-\d\dT[\d:.]+Z +)?(?:([a-z][a-z\d.-]*) +)?|(?<![a-z] )(?<!: )|(?=\S+\s+Reason:)))"
        R"(([A-Z]\w+)=(True|False|Unknown))"
        R"((?::?\s+Reason: *(\S*)\s+Message: *| +((?:\w+(?:::)?)*):(?: +|(?m:$))|: +(?=\w+(?:Degraded|Available|Progressing): )))");
    return start;
}

/// A message runs to the next condition, a blank line, or a further part of `oc adm upgrade`.
std::string_view messageAt(const Region& region, std::size_t from)
{
    static const Pattern end(
        R"(\n[ \t]*\n|\n(?=[A-Z][a-z]+ [a-z]+ )|\s\^C|\s(?:Upstream is unset|Upstream: |Channel: |warning: |info: |No updates available|Recommended updates:))");
    std::string_view text = region.text;
    for (const Pattern* pattern : {&conditionStart(), &end}) {
        if (const auto match = pattern->find(text, from))
            text = text.substr(0, region.offsetOf(match->front()));
    }
    return trimmed(text.substr(from));
}

Field conditionObject(Span span, std::string_view time, std::string_view type, std::string_view status,
                      std::string_view reason, std::string_view message)
{
    Field object;
    addCondition(object, span, type, status, reason, message).set("lastTransitionTime", time, span);
    return object;
}

Piece pieceOf(Span span, Field object)
{
    return {span, PasteForm::Conditions, {{std::move(object), Change::State, true}}};
}

std::optional<Piece> findTypeEqualsStatus(const Region& region)
{
    const auto m = conditionStart().find(region.text, region.from);
    if (!m)
        return std::nullopt;
    Span span = region.spanOf((*m)[0]);
    const std::string_view message = messageAt(region, span.end);
    span.end = message.empty() ? span.end : region.spanOf(message).end;
    const std::string_view type = (*m)[3];
    Field object = conditionObject(span, (*m)[1], type, (*m)[4], (*m)[5].empty() ? (*m)[6] : (*m)[5], message);
    if (region.command.target.name.empty())
        object.set("metadata.name", (*m)[2], span);
    const bool onlyOnClusterVersion
        = type == "ReleaseAccepted" || type == "RetrievedUpdates" || type == "Failing" || !(*m)[5].empty();
    if (region.command.target.kind.empty() && onlyOnClusterVersion)
        setKind(object, kinds::ClusterVersion, span);
    return pieceOf(span, std::move(object));
}

/// A row of the table of conditions in `oc describe` or the console, which puts a time on a line of its own.
std::optional<Piece> findConditionRow(const Region& region)
{
    static const Pattern row(
        R"((?m)^[ \t]*\K([A-Z][A-Za-z]\w+)[ \t]+(True|False|Unknown))"
        R"((?:(?:\s+(?:\w{3}, \d+ \w{3} \d{4} [\d:]+ [-+]\d{4}|(?:\w{3} \d+|\d+ \w{3}),? (?:\d{4},? )?\d+:\d\d(?: [ap]m| [AP]M)?)){1,2}\s+([A-Z]\w+))"
        R"(|[ \t]+([A-Z][a-z]+_?[A-Z]\w+))(?!\S))");
    const auto m = row.find(region.text, region.from);
    if (!m)
        return std::nullopt;
    Span span = region.spanOf((*m)[0]);
    const std::string_view message = messageFrom(region.text, span.end, [&](std::size_t end) {
        return row.find(region.text.substr(0, region.lineEnd(end + 1)), end).has_value();
    });
    span.end = message.empty() ? span.end : region.spanOf(message).end;
    return pieceOf(span, conditionObject(span, "", (*m)[1], (*m)[2], concat((*m)[3], (*m)[4]), message));
}

/// As `-o go-template` and the `-o jsonpath` of old clients print it, with its keys sorted.
std::optional<Piece> findGoMap(const Region& region)
{
    static const Pattern map(
        R"(map\[(?:last\w+:\S* )*+(?:message:(.{0,4000}?) )?(?:observedGeneration:\d+ )?(?:reason:(\S*) )?status:(True|False|Unknown) type:(\w+)\])");
    const auto m = map.find(region.text, region.from);
    if (!m)
        return std::nullopt;
    const Span span = region.spanOf((*m)[0]);
    return pieceOf(span, conditionObject(span, "", (*m)[4], (*m)[3], (*m)[2], (*m)[1]));
}

std::optional<Piece> findUpdateState(const Region& region)
{
    static const Pattern state(
        R"((?m)(?:^|\G)[ \t]*\K(?:(Cluster version is (\d\S*))|(?=Error while reconciling (\d[^\s:]*):)))"
        R"(|info: An upgrade is in progress\. +(?=(?:Working towards|Unable to apply) (\d[^\s:]*)))");
    const auto m = state.find(region.text, region.from);
    if (!m)
        return std::nullopt;
    const bool updating = !(*m)[4].empty();
    Span span = region.spanOf((*m)[0]);
    const std::string_view message = (*m)[1].empty() ? messageAt(region, span.end) : (*m)[1];
    span.end = region.spanOf(message).end;
    Field object = conditionObject(span, "", "Progressing", updating ? "True" : "False", "", message);
    setKind(object, kinds::ClusterVersion, span);
    object.set("status.desired.version", concat((*m)[2], (*m)[3], (*m)[4]), span);
    return pieceOf(span, std::move(object));
}

} // namespace

std::optional<Piece> findConditions(const Region& region)
{
    std::optional<Piece> first;
    for (const auto find : {findTypeEqualsStatus, findConditionRow, findGoMap, findUpdateState, findInstallerReport}) {
        const Region earlier{region.text.substr(0, first ? first->span.end : region.text.size()), region.from,
                             region.command};
        if (auto piece = find(earlier); piece && (!first || piece->span.begin < first->span.begin))
            first = std::move(piece);
    }
    return first;
}

} // namespace gs::paste
