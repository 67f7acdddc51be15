#include "core/model/Kinds.h"
#include "core/parse/paste/StatedAge.h"
#include "core/parse/paste/describe/Layouts.h"

#include <QByteArrayView>

namespace gs::paste::describe {

namespace {

constexpr std::size_t longestMessage = 8192;

struct Row {
    std::string_view all; ///< Up to the message.
    std::string_view type, reason, last, count, first, source, fieldPath;
};

std::optional<Row> findRow(std::string_view text, std::size_t from, bool oldLayout)
{
    constexpr std::string_view age = R"(((?:\d+[smhdy])+|<invalid>|<unknown>))";
    static const Pattern current(concat(R"((?<!\S)(Normal|Warning)[ \t]+(\S+)[ \t]+)", age, R"((?: \(x(\d+) over )",
                                        age, R"(\))?(?:[ \t]+([A-Za-z][^\s,]*+(?:, \S+)?)(?=[ \t]))?)"));
    static const Pattern old(concat(
        R"((?<!\S))", age, R"([ \t]+)", age,
        R"([ \t]+(\d+)[ \t]+(\{[^}\n]*\}|[^\s,]+(?:, \S+)?)[ \t]+(?:(spec\.\S+)[ \t]+)?(Normal|Warning)[ \t]+(\S+))"));
    const auto match = (oldLayout ? old : current).find(text.substr(0, from + longestMessage), from);
    if (!match)
        return std::nullopt;
    const Pattern::Match& m = *match;
    return oldLayout ? Row{m[0], m[6], m[7], m[2], m[3], m[1], m[4], m[5]}
                     : Row{m[0], m[1], m[2], m[3], m[4], m[5], m[6], {}};
}

/// The lines of a message after the first are printed as they are, without indentation.
std::string_view messageIn(std::string_view text, bool rowFollows)
{
    static const Pattern end(R"(\n[ \t]*(?:\n|$|\.\.\.|…)|\s(?:Name: +\S+\s+(?:Namespace|Roles|Labels)|Events):)");
    if (const auto match = end.find(text)) {
        rowFollows = rowFollows && trimmed(text.substr(std::size_t(match->front().data() - text.data()))).empty();
        text = text.substr(0, std::size_t(match->front().data() - text.data()));
    }
    if (rowFollows)
        return trimmed(text);
    std::string_view rest = text;
    takeLine(rest);
    while (!rest.empty() && !startsSomethingElse(before(rest, "\n")))
        takeLine(rest);
    return trimmed(text.substr(0, text.size() - rest.size()));
}

Field eventOf(Row row, std::string_view message, const ObjectRef& subject, std::size_t number, Span span)
{
    static const Pattern aboutContainer(R"(^(spec\.\w+\{[^}]+\}): )");
    static const Pattern source(R"(([^\s,{}]+)(?:,? ([^\s{}]+))?)");
    if (const auto m = aboutContainer.find(message)) {
        row.fieldPath = (*m)[1];
        message.remove_prefix((*m)[0].size());
    }
    Field event;
    setKind(event, kinds::Event, span);
    // The names sort as the rows do, and a row that is pasted twice is one event.
    const std::string identity = concat(subject.kind, row.reason, message);
    event.set("metadata.name",
              concat(subject.name.empty() ? "event" : subject.name, ".", std::to_string(10000 + number), ".",
                     std::to_string(qChecksum(QByteArrayView(identity.data(), qsizetype(identity.size()))))),
              span);
    event.set("metadata.namespace",
              subject.is(kinds::ClusterVersion)     ? "openshift-cluster-version"
                  : isClusterScoped(subject.type()) ? "default"
                                                    : subject.ns,
              span);
    const auto known = [](std::string_view age) { return age.starts_with('<') ? "" : age; };
    event.set(concat("metadata.", ageKey), known(row.last), span);
    event.set(concat("described.first.", ageKey), known(row.first.empty() ? row.last : row.first), span);
    setKind(event.make("involvedObject", span), subject.type(), span);
    event.set("involvedObject.name", subject.name, span);
    event.set("involvedObject.fieldPath", row.fieldPath, span);
    event.set("type", row.type, span);
    event.set("reason", row.reason, span);
    event.set("message", message, span);
    event.set("count", row.count.empty() ? "1" : row.count, span, ValueType::Number);
    if (const auto m = source.find(row.source)) {
        event.set("source.component", (*m)[1], span);
        event.set("source.host", (*m)[2], span);
    }
    return event;
}

} // namespace

void readEvents(const Region& region, std::size_t from, const ObjectRef& subject, Piece& piece)
{
    static const Pattern heading(
        R"(\G(?:Events:(?:[ \t]*<none>)?)?(?:\s*(?:(Type[ \t]+Reason[ \t]+Age[ \t]+From[ \t]+)|(FirstSeen[ \t].{0,80}?))Message(?:\s+-{3,})*)?)");
    static const Pattern gap(R"(^(?:\s|\.\.\.|…|[\[\]()])*+$)");
    const auto top = heading.find(region.text, from);
    if (!top)
        return;
    piece.span.end = region.spanOf(top->front()).end;
    const bool oldLayout = !(*top)[2].empty();
    std::optional<Row> row
        = top->front().ends_with('>') ? std::nullopt : findRow(region.text, piece.span.end, oldLayout);
    for (std::size_t number = 0; row; ++number) {
        const std::size_t begin = region.offsetOf(row->all);
        if (!gap.matches(region.text.substr(piece.span.end, begin - piece.span.end)))
            return;
        std::size_t messageAt = begin + row->all.size();
        // Some events have no source, and then it is the message that starts in the next column but one.
        if (!oldLayout && !row->source.empty() && contains((*top)[1], "  ")
            && region.offsetOf(row->source) - begin == (*top)[1].size())
            messageAt = region.offsetOf(std::exchange(row->source, {}));
        const auto next = findRow(region.text, messageAt, oldLayout);
        const std::string_view message
            = messageIn(region.text.substr(messageAt, next ? region.offsetOf(next->all) - messageAt : longestMessage),
                        next.has_value());
        piece.span.end = message.empty() ? messageAt : region.spanOf(message).end;
        piece.fragments.push_back(
            {eventOf(*row, message, subject, number, {begin, piece.span.end}), Change::State, true});
        row = next;
    }
}

} // namespace gs::paste::describe
