#include "core/parse/paste/EventRows.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/BareFragments.h"
#include "core/parse/paste/StatedAge.h"
#include "core/parse/paste/describe/Entries.h"

#include <QByteArrayView>

namespace gs::paste {

namespace {

constexpr std::size_t longestMessage = 8192;

/// A row up to its message.
struct Row {
    std::string_view all, ns, first, last, count, kind, name, fieldPath, type, reason, source;
};

std::string spaced(std::string_view expression)
{
    constexpr std::string_view age = R"((?:(?:\d+[smhdy]){1,3}|<unknown>|<invalid>|\d{4}-\d\d-\d\dT[\d:.]+Z))";
    return replaced(replaced(expression, "_", R"([ \t]++)"), "@", age);
}

struct RowLayout {
    RowLayout(std::string_view words, std::vector<std::string_view Row::*> members)
        : expression(spaced(words))
        , pattern(concat(R"((?m)\G)", expression, R"((?!\S))"))
        , groups(std::move(members))
    {
    }

    std::string expression;
    Pattern pattern;
    std::vector<std::string_view Row::*> groups;
};

std::optional<Row> findRow(std::string_view text, std::size_t from)
{
    static const std::vector<RowLayout> layouts{
        // oc get events
        {R"((?:^([a-z\d][a-z\d-]*+)_(?=@))?(?:(@)(?:_\(x(\d+)_over_([^)\s]+)\))?_)?(Normal|Warning)_([A-Za-z]\w*+)_([a-z][\w.]*+)/(\S++))",
         {&Row::ns, &Row::last, &Row::count, &Row::first, &Row::type, &Row::reason, &Row::kind, &Row::name}},
        // the same for an object that has no name
        {R"((?:^([a-z\d][a-z\d-]*+)_)?(@)_(Normal|Warning)_([A-Za-z]\w*+)_([A-Z]\w++)(?=  ))",
         {&Row::ns, &Row::last, &Row::type, &Row::reason, &Row::kind}},
        // the same before Kubernetes 1.12
        {R"((?:^([a-z\d][a-z\d-]*+)_)?(@)_(@)_(\d+)_(\S+?)(?:\.[0-9a-f]{16})?_([A-Z]\w+)_(?:(spec\.\S+)_)?(Normal|Warning)_(\w+)_([a-z][\w./-]*+(?:, \S+)?))",
         {&Row::ns, &Row::last, &Row::first, &Row::count, &Row::name, &Row::kind, &Row::fieldPath, &Row::type,
          &Row::reason, &Row::source}},
        // oc describe, where some events have no source
        {R"((Normal|Warning)_([A-Za-z]\S*+)_(@)(?:_\(x(\d+)_over_([^)\s]+)\))?(?:_((?:[a-z][^\s,]*+(?:, \S+)?(?=[ \t])|[A-Z][^\s,]*+(?=  ))))?)",
         {&Row::type, &Row::reason, &Row::last, &Row::count, &Row::first, &Row::source}},
        // the same before Kubernetes 1.8
        {R"((@)_(@)_(\d+)_(\{[^}\n]*\}|[^\s,]+(?:, \S+)?)_(?:(spec\.\S+)_)?(Normal|Warning)_(\S+))",
         {&Row::first, &Row::last, &Row::count, &Row::source, &Row::fieldPath, &Row::type, &Row::reason}},
    };
    static const Pattern start = [] {
        std::vector<std::string> all(layouts.size());
        std::ranges::transform(layouts, all.begin(), &RowLayout::expression);
        return Pattern(concat(R"((?m)(?<!\S)(?|)", join(all, "|"), R"()(?!\S))"));
    }();
    const auto found = start.find(text, from);
    if (!found)
        return std::nullopt;
    for (const RowLayout& layout : layouts) {
        if (const auto match = layout.pattern.find(text, std::size_t(found->front().data() - text.data()))) {
            Row row{match->front()};
            for (std::size_t group = 1; group < match->size(); ++group)
                row.*layout.groups[group - 1] = (*match)[group];
            return row;
        }
    }
    return std::nullopt;
}

const Pattern& heading()
{
    static const Pattern words(
        spaced(R"((?<!\S)(?:(?:Events:\s+)?(?:(Type_Reason_Age_From_)|FirstSeen_.{0,80}?)Message(?:\s+-{3,})*)"
               R"(|(?:NAMESPACE_)?LAST ?SEEN(?:_(?!MESSAGE)[A-Z]+)+_MESSAGE(?:_FIRST SEEN_COUNT_NAME)?))"));
    return words;
}

/// In a description, the lines of a message after the first are printed as they are, however short.
std::string_view describedMessage(std::string_view text, bool rowFollows)
{
    static const Pattern end(R"(\n[ \t]*(?:\n|$|\.\.\.|…)|\s(?:Name: +\S+\s+(?:Namespace|Roles|Labels)|Events):)");
    if (const auto match = end.find(text)) {
        const auto at = std::size_t(match->front().data() - text.data());
        rowFollows = rowFollows && trimmed(text.substr(at)).empty();
        text = text.substr(0, at);
    }
    if (rowFollows)
        return trimmed(text);
    std::string_view rest = text;
    takeLine(rest);
    while (!rest.empty() && !describe::startsSomethingElse(before(rest, "\n")))
        takeLine(rest);
    return trimmed(text.substr(0, text.size() - rest.size()));
}

Field eventOf(Row row, std::string_view message, ObjectRef subject, std::size_t number, Span span)
{
    static const Pattern wide(spaced(R"(^(?:spec\.\S+_)?([^\s,]+(?:, \S+)?)_(.*?)_@_(\d+)_\S+\.[0-9a-f]{16}$)"));
    static const Pattern aboutContainer(R"(^(spec\.\w+\{[^}]+\}): )");
    static const Pattern source(R"(([^\s,{}]+)(?:,? ([^\s{}]+))?)");
    if (const auto m = wide.find(message))
        std::tie(row.source, message, row.count) = std::tuple((*m)[1], (*m)[2], (*m)[3]);
    if (const auto m = aboutContainer.find(message)) {
        row.fieldPath = (*m)[1];
        message.remove_prefix((*m)[0].size());
    }
    if (!row.kind.empty()) {
        const Kind known = kindNamed(row.kind);
        subject = ObjectRef::of(known.name.empty() ? Kind{"", row.kind} : known, row.ns, row.name);
    }
    Field event;
    setKind(event, kinds::Event, span);
    // The names sort as the rows do, and a row that is pasted twice is one event.
    const std::string identity = concat(subject.kind, row.reason, message);
    event.set("metadata.name",
              concat(subject.name.empty() ? "event" : subject.name, ".", std::to_string(1000000 + number), ".",
                     std::to_string(qChecksum(QByteArrayView(identity.data(), qsizetype(identity.size()))))),
              span);
    const auto known = [](std::string_view age) { return age.starts_with('<') || parseTime(age) ? "" : age; };
    event.set("lastTimestamp", parseTime(row.last) ? row.last : "", span);
    event.set(concat("metadata.", ageKey), known(row.last), span);
    event.set(concat("described.first.", ageKey), known(row.first.empty() ? row.last : row.first), span);
    event.set("type", row.type, span);
    event.set("reason", row.reason, span);
    event.set("message", message, span);
    event.set("count", row.count.empty() ? "1" : row.count, span, ValueType::Number);
    if (const auto m = source.find(row.source)) {
        event.set("source.component", (*m)[1], span);
        event.set("source.host", (*m)[2], span);
    }
    if (row.kind.empty() && isClusterScoped(subject.type()))
        subject.ns = subject.is(kinds::ClusterVersion) ? "openshift-cluster-version" : "default";
    setEventSubject(event, subject);
    event.set("involvedObject.fieldPath", row.fieldPath, span);
    return event;
}

/// Adds the rows that follow the piece's end. `described` is the object of a description, and `lead` the headings of
/// its columns before the message.
void readRows(const Region& region, const ObjectRef* described, std::string_view lead, Piece& piece)
{
    static const Pattern gap(R"(^(?:\s|\.\.\.|…|[\[\]()])*+$)");
    const auto rowAfter = [&](std::size_t from) { return findRow(region.text.substr(0, from + longestMessage), from); };
    std::optional<Row> row = rowAfter(piece.span.end);
    for (std::size_t number = 0; row; ++number) {
        const std::size_t begin = region.offsetOf(row->all);
        if (!gap.matches(region.text.substr(piece.span.end, begin - piece.span.end)))
            return;
        std::size_t from = begin + row->all.size();
        // A word that stands under "Message" is no source.
        if (!row->source.empty() && contains(lead, "  ") && region.offsetOf(row->source) - begin == lead.size())
            from = region.offsetOf(std::exchange(row->source, {}));
        const auto next = rowAfter(from);
        const std::string_view upToNext = region.text.substr(0, next ? region.offsetOf(next->all) : region.text.size());
        const std::string_view message = described
            ? describedMessage(upToNext.substr(from, longestMessage), next.has_value())
            : messageFrom(upToNext, from);
        piece.span.end = message.empty() ? from : region.spanOf(message).end;
        piece.fragments.push_back({eventOf(*row, described ? std::string(message) : unwrapped(message),
                                           described ? *described : ObjectRef(), number, {begin, piece.span.end}),
                                   Change::State, true});
        row = next;
    }
}

} // namespace

Kind kindOfEventSubject(const Field& event)
{
    // Each is for "source reason".
    static const std::vector<std::pair<Kind, Pattern>> reporters{
        {kinds::Node,
         Pattern(
             R"( (?:Node[A-Z]\w+|RegisteredNode|Rebooted|EvictionThresholdMet|ImageGCFailed|FreeDiskSpaceFailed|SystemOOM|Starting)$)")},
        {kinds::Pod, Pattern(R"(^(?:kubelet|multus|attachdetach-controller) | (?:FailedScheduling|Scheduled)$)")},
        {kinds::PersistentVolumeClaim, Pattern(R"(^persistentvolume-controller | Provisioning\w*$)")},
        {kinds::ReplicaSet, Pattern("^replicaset-")},
        {kinds::Deployment, Pattern("^deployment-")},
        {kinds::StatefulSet, Pattern("^statefulset-")},
        {kinds::DaemonSet, Pattern("^daemonset-")},
        {kinds::Job, Pattern("^job-")},
        {kinds::Service, Pattern("^service-controller")},
        {kinds::HorizontalPodAutoscaler, Pattern("^horizontal-pod-")},
        {kinds::ClusterServiceVersion, Pattern("^operator-lifecycle-manager")},
        {kinds::Machine, Pattern("^(?:aws|azure|gcp|vsphere|openstack|ibmcloud|nutanix|machine)-?controller")},
    };
    const std::string words = concat(event.textAt("source.component"), " ", event.textAt("reason"));
    const auto found = std::ranges::find_if(reporters, [&](const auto& entry) { return entry.second.matches(words); });
    return found == reporters.end() ? someObject : found->first;
}

void setEventSubject(Field& event, const ObjectRef& subject)
{
    Field& involved = event.make("involvedObject", event.span);
    setKind(involved, subject.type(), event.span);
    involved.set("name", subject.name, event.span);
    event.set("metadata.namespace", subject.ns, event.span);
}

std::optional<Piece> findEvents(const Region& region)
{
    const auto row = findRow(region.text, region.from);
    if (!row)
        return std::nullopt;
    const std::size_t begin = region.offsetOf(row->all);
    Piece piece{{begin, begin}, PasteForm::Table};
    constexpr std::size_t longestHeading = 600;
    const std::string_view above = region.text.substr(0, begin);
    const auto head = heading().find(above, std::max(region.from, begin - std::min(begin, longestHeading)));
    const bool hasHeading = head && trimmed(above.substr(region.spanOf(head->front()).end)).empty();
    if (hasHeading)
        piece.span.begin = region.offsetOf(head->front());
    readRows(region, nullptr, hasHeading ? (*head)[1] : "", piece);
    return piece;
}

void readEventSection(const Region& region, std::size_t from, const ObjectRef& subject, Piece& piece)
{
    static const Pattern title(R"(\G(?:Events:(?:[ \t]*<none>)?)?)");
    const auto top = title.find(region.text, from);
    if (!top)
        return;
    piece.span.end = from + top->front().size();
    if (top->front().ends_with('>'))
        return;
    const auto head = heading().find(region.text.substr(0, from + longestMessage), piece.span.end);
    const bool hasHeading
        = head && trimmed(region.text.substr(piece.span.end, region.offsetOf(head->front()) - piece.span.end)).empty();
    if (hasHeading)
        piece.span.end = region.spanOf(head->front()).end;
    readRows(region, &subject, hasHeading ? (*head)[1] : "", piece);
}

} // namespace gs::paste
