#include "core/parse/paste/describe/Description.h"

#include "core/model/Kinds.h"
#include "core/parse/paste/EventRows.h"
#include "core/parse/paste/describe/Layouts.h"

#include <algorithm>

namespace gs::paste {

namespace {

using namespace describe;

struct KnownLayout {
    Kind kind;
    Layout* read;
    std::array<std::string_view, 7> marks; ///< Keys that none of the later layouts has.
    std::string_view lastKey = {}; ///< Where it has no events.
};

constexpr std::array<KnownLayout, 19> layouts{{
    {kinds::Node,
     readNode,
     {"Taints", "Unschedulable", "Allocatable", "System Info", "Non-terminated Pods", "Allocated resources"}},
    {kinds::Deployment, readDeployment, {"StrategyType", "NewReplicaSet", "OldReplicaSets"}},
    {kinds::DaemonSet, readDaemonSet, {"Desired Number of Nodes Scheduled", "Number of Nodes Misscheduled"}},
    {kinds::StatefulSet, readStatefulSet, {"Update Strategy", "Volume Claims"}},
    {kinds::CronJob, readCronJob, {"Concurrency Policy", "Last Schedule Time"}},
    {kinds::Job, readJob, {"Parallelism", "Pods Statuses"}},
    {kinds::ReplicaSet, readReplicaSet, {"Pods Status"}},
    {kinds::ReplicationController, readReplicaSet, {}},
    {kinds::Pod, readPod, {"Container ID", "Restart Count", "QoS Class", "Last State", "Node-Selectors"}},
    {kinds::Route, readRoute, {"Requested Host"}, "Endpoints"},
    {kinds::Endpoints, readEndpoints, {"Subsets", "NotReadyAddresses"}},
    {kinds::Service, readService, {"Session Affinity", "TargetPort", "IP Families"}},
    {kinds::PersistentVolume, readVolume, {"Reclaim Policy", "Claim"}},
    {kinds::PersistentVolumeClaim, readClaim, {"Used By", "Mounted By", "Access Modes", "StorageClass"}},
    {kinds::StorageClass, readStorageClass, {"IsDefaultClass", "VolumeBindingMode"}},
    {kinds::PodDisruptionBudget, readDisruptionBudget, {"Allowed disruptions", "Min available", "Max unavailable"}},
    {kinds::Namespace, readNamespace, {"Resource Quotas", "No resource quota", "Resource Limits"}, "Status"},
    {kinds::ResourceQuota, readQuota, {quotaTableKey}, quotaTableKey},
    {kinds::LimitRange, readLimitRange, {limitTableKey}, limitTableKey},
}};

const KnownLayout* layoutFor(Kind kind)
{
    const auto layout = std::ranges::find(layouts, kind, &KnownLayout::kind);
    return layout == layouts.end() ? nullptr : &*layout;
}

const KnownLayout* layoutByKeys(const Run& run)
{
    for (const KnownLayout& layout : layouts) {
        if (std::ranges::any_of(layout.marks, [&](std::string_view key) { return find(run.entries, key); }))
            return layout.kind == kinds::Pod && find(run.entries, "Pod Template") ? nullptr : &layout;
    }
    if (run.hasHead && find(run.entries, "Roles"))
        return layoutFor(kinds::Node);
    const Entry* state = find(run.entries, "State");
    const bool ofContainer = state && (state->word() == "Waiting" || state->word() == "Terminated");
    return ofContainer || (run.hasHead && find(run.entries, "Node")) ? layoutFor(kinds::Pod) : nullptr;
}

const KnownLayout* layoutOf(const Run& run, const ShellCommand& command)
{
    // Any other kind is printed field by field, and a field can have any name.
    if (run.entries.empty()
        || !splitAt(run.entries, {"API Version", "Spec", "Metadata", "Latest Version", "Last Transition Time"})
                .second.empty())
        return nullptr;
    const bool underDescribe = command.verb == "describe";
    const KnownLayout* asked = underDescribe ? layoutFor(command.target.type()) : nullptr;
    if (!run.hasHead && underDescribe && !command.target.kind.empty())
        return asked ? asked : nullptr;
    const KnownLayout* marked = run.entries.size() > 1 ? layoutByKeys(run) : nullptr;
    return !marked || (asked && asked->read == marked->read) ? asked : marked;
}

void asOwner(Field& into, std::string_view path, const Entry& entry)
{
    if (!contains(entry.word(), "/"))
        return;
    Field& owner = into.append(path, entry.span);
    setKind(owner, kindNamed(before(entry.word(), "/")), entry.span);
    owner.set("kind", before(entry.word(), "/"), entry.span);
    owner.set("name", after(entry.word(), "/"), entry.span);
    owner.set("controller", "true", entry.span, ValueType::Bool);
}

Field objectOf(const Run& run, const KnownLayout& layout, bool filtered)
{
    static const Pattern elision(R"((?m)^[ \t]*[\[(<]?(?:\.{3,}|…|(?i:-*snip\w*-*))[\])>]?[ \t]*$)");
    Field object;
    setKind(object, layout.kind, run.entries[0].span);
    if (run.hasHead)
        readPlaces(object, Entries(run.entries).first(std::min<std::size_t>(run.entries.size(), 2)),
                   {{"Name", "metadata.name"}, {"Namespace", "metadata.namespace"}});
    // Templates and volumes have labels too.
    readPlaces(object, splitAt(run.entries, {"Pod Template", "Volumes", volumeKey, "Volume Claims"}).first,
               {{"Namespace", "metadata.namespace"},
                {"CreationTimestamp", "metadata.creationTimestamp", as::time},
                {"Labels", "metadata.labels", as::labels},
                {"Annotations", "metadata.annotations", as::pairs},
                {"Finalizers", "metadata.finalizers", as::words},
                {"Controlled By", "metadata.ownerReferences", asOwner}});
    layout.read(object, run.entries);
    const bool whole = run.hasHead && !filtered && (run.eventsAt || find(run.entries, layout.lastKey))
        && std::ranges::none_of(run.entries, [](const Entry& entry) { return elision.matches(entry.value); });
    object.set("described.whole", whole ? "true" : "false", run.entries[0].span, ValueType::Bool);
    object.span.begin = run.span.begin;
    return object;
}

ObjectRef subjectOf(const Run& run, const KnownLayout* layout, const ShellCommand& command)
{
    const auto wordOf = [&](std::string_view key) {
        const Entry* entry = find(run.entries, key);
        return entry ? entry->word() : "";
    };
    ObjectRef subject = command.verb == "describe" ? command.target : ObjectRef();
    if (layout && !subject.is(layout->kind))
        subject = ObjectRef::of(layout->kind, subject.ns, "");
    if (!run.hasHead)
        return subject;
    if (!wordOf("API Version").empty())
        subject = ObjectRef::fromApiVersion(wordOf("API Version"), wordOf("Kind"), "", "");
    subject.name = wordOf("Name");
    subject.ns = run.entries.size() > 1 && run.entries[1].key == "Namespace" ? run.entries[1].word() : "";
    return subject;
}

} // namespace

std::optional<Piece> findDescription(const Region& region)
{
    std::optional<ObjectRef> subject; // a message of several lines can break an object into several runs
    for (std::size_t from = region.from; const auto run = findRun(region, from);) {
        const KnownLayout* layout = layoutOf(*run, region.command);
        if (layout || !subject || (run->hasHead && find(run->entries, "Labels")))
            subject = subjectOf(*run, layout, region.command);
        Piece piece{{run->eventsAt.value_or(0), 0}, PasteForm::Description};
        if (layout) {
            piece.fragments.push_back({objectOf(*run, *layout, region.command.filtered), Change::State, true});
            // Where line breaks are lost, the last value runs on into whatever follows.
            piece.span
                = {run->span.begin, run->entries.back().column ? run->span.end : piece.fragments[0].object.span.end};
            for (Field& quota : layout->kind == kinds::Namespace ? quotasOfNamespace(run->entries, subject->name)
                                                                 : std::vector<Field>())
                piece.fragments.push_back({std::move(quota), Change::State, true});
        }
        if (run->eventsAt)
            readEventSection(region, *run->eventsAt, *std::exchange(subject, std::nullopt), piece);
        if (!piece.fragments.empty())
            return piece;
        from = std::max({run->span.end, run->span.begin + 1, run->eventsAt.value_or(0) + 1});
    }
    return std::nullopt;
}

} // namespace gs::paste
