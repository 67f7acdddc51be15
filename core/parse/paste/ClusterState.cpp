// The summary that `oc adm must-gather` prints before and after it collects, under "Reprinting Cluster State".

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/Pieces.h"
#include "core/parse/paste/StatedAge.h"

namespace gs::paste {

namespace {

/// "About an hour" or "4 hours" as a table would print it.
std::string ageOf(std::string_view words)
{
    static const Pattern parts(R"((\d*) ?(second|minute|hour|day|week|month|year))");
    const auto m = parts.find(words);
    if (!m)
        return {};
    const std::string_view unit = (*m)[2];
    const std::int64_t days = unit == "week" ? 7 : unit == "month" ? 30 : 1;
    const std::int64_t count = std::min<std::int64_t>(parseInteger((*m)[1]).value_or(1), 9999);
    return concat(std::to_string(count * days), days > 1 ? 'd' : unit[0]);
}

Field versionOf(const Pattern::Match& m, std::string_view message, Span span)
{
    const std::string_view state = m[1];
    Field version;
    setKind(version, kinds::ClusterVersion, span);
    version.set("status.desired.version", m[2], span);
    for (const auto& [release, done] : {std::pair(m[2], state == "Stable at"), std::pair(m[3], true)}) {
        if (release.empty())
            continue;
        Field& item = version.append("status.history", span);
        item.set("state", done ? "Completed" : "Partial", span);
        item.set("version", release, span);
    }
    addCondition(version, span, "Available", state == "Installing" ? "False" : "True");
    addCondition(version, span, "Progressing", state == "Stable at" ? "False" : "True", "", message)
        .set(ageKey, ageOf(m[4]), span);
    return version;
}

Field operatorOf(std::string_view name, std::string_view state, std::string_view message, Span span)
{
    Field object;
    setKind(object, kinds::ClusterOperator, span);
    object.set("metadata.name", name, span);
    // Each state is printed only if none of the worse ones holds.
    if (state == "not available") {
        // The message of Degraded follows whether or not that is true.
        const std::size_t because = message.rfind(") because");
        const std::string_view why = message.substr(0, because).substr(message.starts_with('(') ? 1 : 0);
        const std::string_view degraded = because == message.npos ? "" : trimmed(message.substr(because + 9));
        addCondition(object, span, "Available", "False", "", why);
        if (!degraded.empty() && degraded != "<missing>" && degraded != "All is well")
            addCondition(object, span, "Degraded", contains(degraded, "Degraded: ") ? "True" : "Unknown", "", degraded);
        return object;
    }
    addCondition(object, span, "Available", "True");
    if (state == "degraded because")
        addCondition(object, span, "Degraded", message == "<missing>" ? "Unknown" : "True", "", message);
    else
        addCondition(object, span, "Degraded", "False");
    if (state == "not upgradeable because")
        addCondition(object, span, "Upgradeable", "False", "", message);
    if (state == "progressing:")
        addCondition(object, span, "Progressing", "True", "", message);
    return object;
}

} // namespace

std::optional<Piece> findClusterState(const Region& region)
{
    static const Pattern entry(
        R"re((?<!\S)(?:ClusterVersion: (Stable at|Installing|Updating to) "([^"]*)"(?: from "([^"]*)")?(?: for ([^:\n]+):)?)re"
        R"re(|clusteroperator/([a-z][\w-]*) is (not available(?= \()|degraded because|not upgradeable because|progressing:)(?!\S))re"
        R"re(|ClusterOperators:(?:\s+All healthy and stable)?|clusteroperator/\S+ is (?:missing|in an edge case)))re");
    auto m = entry.find(region.text, region.from);
    if (!m)
        return std::nullopt;
    Piece piece{region.spanOf(m->front()), PasteForm::Conditions};
    while (m) {
        Span span = region.spanOf(m->front());
        auto next = entry.find(region.text, span.end);
        const std::string_view upToNext
            = region.text.substr(0, next ? region.offsetOf(next->front()) : region.text.size());
        const bool hasMessage = !(*m)[4].empty() || !(*m)[5].empty();
        const std::string_view message = hasMessage ? messageFrom(upToNext, span.end) : "";
        span.end = message.empty() ? span.end : region.spanOf(message).end;
        if (!(*m)[1].empty())
            piece.fragments.push_back({versionOf(*m, message, span), Change::State, true});
        else if (!(*m)[5].empty())
            piece.fragments.push_back({operatorOf((*m)[5], (*m)[6], message, span), Change::State, true});
        piece.span.end = span.end;
        m = trimmed(upToNext.substr(span.end)).empty() ? std::move(next) : std::nullopt;
    }
    return piece;
}

} // namespace gs::paste
