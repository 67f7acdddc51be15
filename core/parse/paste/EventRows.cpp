#include "core/parse/paste/EventRows.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/BareFragments.h"
#include "core/parse/paste/StatedAge.h"

namespace gs::paste {

namespace {

enum Group : std::uint8_t { Namespace = 1, Age, Count, Name, OldKind, Type, Reason, Subject, Source };

std::string spaced(std::string_view expression)
{
    constexpr std::string_view age = R"((?:(?:\d+[smhdy]){1,3}|<unknown>|<invalid>|\d{4}-\d\d-\d\dT[\d:.]+Z))";
    return replaced(replaced(expression, "_", R"([ \t]++)"), "@", age);
}

/// A row up to its message. Every layout has the groups of `Group`.
const Pattern& rowStart()
{
    static const Pattern start(spaced(
        R"((?m)(?<!\S)(?|)"
        // oc get events
        R"((?:^([a-z\d][a-z\d-]*+)_(?=@))?(?:(@(?:_\(x\d+_over_[^)\s]+\))?)_)?()()()(Normal|Warning)_([A-Za-z]\w*+)_([a-z][\w.]*+/\S++|(?(2)[A-Z]\w++(?=  )|(*F))))"
        // the same before Kubernetes 1.12
        R"(|(?:^([a-z\d][a-z\d-]*+)_)?(@)_@_(\d+)_(\S+?)(?:\.[0-9a-f]{16})?_([A-Z]\w+)_(?:spec\.\S+_)?(Normal|Warning)_(\w+)()_([a-z][\w./-]*+(?:, \S+)?))"
        // oc describe, whose age follows the reason
        R"(|()(?=\w+_\w+_(@(?:_\(x\d+_over_[^)\s]+\))?))()()()(Normal|Warning)_([A-Za-z]\w*+)_\2())"
        R"((?:(?! {6,}\S+ \S)_([a-z][\w./-]*+(?:, [\w.-]+)?)(?=[ \t]))?)"
        R"()(?!\S))"));
    return start;
}

const Pattern& heading()
{
    static const Pattern words(spaced(
        R"((?<!\S)(?:(?:Events:\s+)?Type_Reason_Age_From_Message(?:\s+-{3,}+){0,5}|(?:NAMESPACE_)?LAST ?SEEN(?:_(?!MESSAGE)[A-Z]+)+_MESSAGE(?:_FIRST SEEN_COUNT_NAME)?))"));
    return words;
}

/// Pads an offset, so that events without times sort as they were printed.
std::string serialOf(std::size_t offset)
{
    const std::string digits = std::to_string(offset);
    return std::string(10 - std::min<std::size_t>(digits.size(), 10), '0') + digits;
}

Field eventOf(const Region& region, const Pattern::Match& row, std::string_view message)
{
    static const Pattern wide(spaced(R"(^(?:spec\.\S+_)?([^\s,]+(?:, \S+)?)_(.*?)_@_(\d+)_\S+\.[0-9a-f]{16}$)"));
    static const Pattern repeats(R"(x(\d+)\s+over\s+([^)]+))");
    const Span span{region.offsetOf(row[0]), region.spanOf(message.empty() ? row[0] : message).end};
    const auto group = [&](Group index) { return index < row.size() ? row[index] : std::string_view(); };
    std::string_view source = group(Source);
    std::string_view count = group(Count);
    if (const auto columns = wide.find(message)) {
        source = (*columns)[1];
        message = (*columns)[2];
        count = (*columns)[3];
    }
    const auto series = repeats.find(group(Age));
    const std::string_view name = group(Name).empty() ? after(group(Subject), "/") : group(Name);

    Field event;
    setKind(event, kinds::Event, span);
    event.set("metadata.name", concat(name.empty() ? "event" : name, ".", serialOf(span.begin)), span);
    event.set("metadata.namespace", group(Namespace), span);
    if (parseTime(group(Age)))
        event.set("lastTimestamp", group(Age), span);
    else
        event.make("metadata", span).set(ageKey, before(group(Age), " "), span);
    event.set("count", series ? (*series)[1] : count, span, ValueType::Number);
    event.set(concat("described.first.", ageKey), series ? (*series)[2] : "", span);
    event.set("type", group(Type), span);
    event.set("reason", group(Reason), span);
    event.set("message", unwrapped(message), span);
    event.set("source.component", before(source, ","), span);
    event.set("source.host", trimmed(after(source, ",")), span);
    if (const std::string_view word = group(OldKind).empty() ? before(group(Subject), "/") : group(OldKind);
        !word.empty()) {
        const Kind known = kindNamed(word);
        setEventSubject(event, ObjectRef::of(known.name.empty() ? Kind{"", word} : known, "", name));
    }
    return event;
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
    auto row = rowStart().find(region.text, region.from);
    if (!row)
        return std::nullopt;
    Piece piece{region.spanOf(row->front()), PasteForm::Table};
    constexpr std::size_t longestHeading = 600;
    const std::string_view above = region.text.substr(0, piece.span.begin);
    const auto head
        = heading().find(above, std::max(region.from, above.size() - std::min(above.size(), longestHeading)));
    if (head && trimmed(above.substr(region.spanOf(head->front()).end)).empty())
        piece.span.begin = region.offsetOf(head->front());
    while (row) {
        const std::size_t from = region.spanOf(row->front()).end;
        auto next = rowStart().find(region.text, from);
        const std::string_view upToNext
            = region.text.substr(0, next ? region.offsetOf(next->front()) : region.text.size());
        const std::string_view message = messageFrom(upToNext, from);
        piece.fragments.push_back({eventOf(region, *row, message), Change::State, true});
        piece.span.end = message.empty() ? from : region.spanOf(message).end;
        row = trimmed(upToNext.substr(piece.span.end)).empty() ? std::move(next) : std::nullopt;
    }
    return piece;
}

} // namespace gs::paste
