#include "core/base/AdvisedCommand.h"
#include "core/base/Text.h"
#include "core/rules/writes/WriteRules.h"

namespace gs::storms {

namespace {

enum class Loop : std::uint8_t { Fight, Reverting, Stamping, Churning, Conflicting, Resending, Rewriting };

/// A loop is `count` writes of its sort to one object within `window`.
struct Threshold {
    std::size_t count;
    Duration window;
};

Threshold thresholdOf(Loop loop)
{
    switch (loop) {
    case Loop::Fight:
        return {10, 10min};
    case Loop::Reverting:
    case Loop::Stamping:
        return {30, 1min};
    case Loop::Churning:
    case Loop::Conflicting:
    case Loop::Resending:
        return {120, 1min};
    case Loop::Rewriting:
        break;
    }
    return {300, 5min}; // what changed is not known, and a rollout can keep this pace for a while
}

/// Objects that exist to be written all the time.
bool isHeartbeatObject(const ObjectRef& ref)
{
    const std::string kind = lowerCase(ref.kind);
    for (const std::string_view normal :
         {"lease", "masterlease", "event", "apirequestcount", "podnetworkconnectivitycheck"}) {
        if (kind == normal || kind == pluralOf(normal))
            return true;
    }
    return (ref.is(kinds::ConfigMap) || ref.is(kinds::Endpoints))
        && (contains(ref.name, "lock") || contains(ref.name, "leader") || contains(ref.name, "election"));
}

bool isHeartbeatField(std::string_view path)
{
    return containsIgnoringCase(path, "heartbeat") || path.ends_with("renewTime")
        || contains(path, "kubernetes.io/leader");
}

/// Kubernetes' own controllers count pods and quota, which change fast in any large rollout.
bool followsWorkloads(const Write& write)
{
    return write.writerName() == "kube-controller-manager" || write.writerName() == "kube-apiserver";
}

/// Names that tell the writers of two writes apart, in alphabetical order. Many operators' programs are "manager".
std::pair<std::string_view, std::string_view> rivalsOf(const Write& one, const Write& other)
{
    if (one.request && other.request && one.writerName() == other.writerName()
        && one.writer->user != other.writer->user)
        return std::minmax<std::string_view>({one.writer->user, other.writer->user});
    return std::minmax({one.writerName(), other.writerName()});
}

/// A sort of loop, the fields, and the writer. For a fight, the two writers in alphabetical order.
using LoopKey = std::tuple<Loop, std::string_view, std::string_view, std::string_view>;
using Loops = std::map<LoopKey, Storm>;

/// Adds the writes that put a field back to what it was before its last change.
void addReversals(const ObjectWrites& object, Loops& loops)
{
    const bool isCsv = object.ref.is(kinds::ClusterServiceVersion);
    std::map<std::string_view, std::pair<const Write*, const ChangedField*>> lastChanges;
    for (const Write& write : object.writes) {
        if (write.type != WriteClass::Meaningful)
            continue;
        for (const ChangedField& change : write.diff->changes) {
            if (isHeartbeatField(change.path) || (isCsv && change.path.starts_with("status")))
                continue;
            const auto [earlier, undone] = std::exchange(lastChanges[change.path], {&write, &change});
            if (!undone || undone->before != change.after)
                continue;
            const auto [first, second] = rivalsOf(*earlier, write);
            const bool isFight = !first.empty() && first != second;
            loops[{isFight ? Loop::Fight : Loop::Reverting, change.path, isFight ? first : second,
                   isFight ? second : ""}]
                .writes.push_back({&object, &write});
        }
    }
}

std::optional<Loop> loopOf(const ObjectWrites& object, const Write& write)
{
    // The rules about CSVs explain the rest of their writes better.
    const bool isCsv = object.ref.is(kinds::ClusterServiceVersion);
    const bool isHeartbeat = write.diff && std::ranges::all_of(write.changes(), isHeartbeatField, &ChangedField::path);
    if (write.type == WriteClass::TimestampOnly && !object.isCopy && !isHeartbeat)
        return Loop::Stamping;
    if (write.type == WriteClass::Meaningful && !isCsv && !isHeartbeat && !followsWorkloads(write))
        return Loop::Churning;
    if (write.type == WriteClass::Conflict)
        return Loop::Conflicting;
    if (write.type == WriteClass::NoOp && !isCsv)
        return Loop::Resending;
    if ((write.type == WriteClass::Uncompared || write.type == WriteClass::Undecided) && !isCsv)
        return Loop::Rewriting;
    return std::nullopt;
}

bool exceeds(const Storm& storm, Loop loop)
{
    const auto [count, window] = thresholdOf(loop);
    std::vector<Time> times;
    for (const WriteAt& at : storm.writes) {
        if (at.write->time)
            times.push_back(*at.write->time);
    }
    // With no clock at all, a value that is put back this often is still a loop, however slow.
    if (times.empty())
        return loop <= Loop::Reverting && storm.writes.size() >= count;
    std::ranges::sort(times);
    for (std::size_t end = count; end <= times.size(); ++end) {
        if (times[end - 1] - times[end - count] <= window)
            return true;
    }
    return false;
}

/// A loop shows in several ways at once, such as in two fields and in conflicts, so only the most telling is given.
std::optional<Loops::value_type> loopOn(const ObjectWrites& object)
{
    if (object.writes.size() < thresholdOf(Loop::Fight).count || object.ref.name.empty()
        || isHeartbeatObject(object.ref))
        return std::nullopt;
    Loops loops;
    addReversals(object, loops);
    for (const Write& write : object.writes) {
        if (const auto loop = loopOf(object, write))
            loops[{*loop, write.fields(), write.writerName(), ""}].writes.push_back({&object, &write});
    }
    const auto found = std::ranges::find_if(
        loops, [](const auto& entry) { return exceeds(entry.second, std::get<Loop>(entry.first)); });
    return found == loops.end() ? std::nullopt : std::optional(std::move(*found));
}

Message titleOf(const LoopKey& key, Message objects)
{
    const auto& [loop, fields, writer, rival] = key;
    if (loop == Loop::Fight)
        return Message::tr("%1 and %2 fight over %3 of %4").arg(writer).arg(rival).arg(fields).arg(std::move(objects));
    static const std::map<Loop, Message> titles{
        {Loop::Reverting, Message::tr("%1 keeps changing %3 of %2 back and forth")},
        {Loop::Stamping, Message::tr("%1 rewrites %2 in a hot loop, changing only %3")},
        {Loop::Churning, Message::tr("%1 rewrites %3 of %2 in a hot loop")},
        {Loop::Conflicting, Message::tr("%1 retries conflicting writes to %2 in a hot loop")},
        {Loop::Resending, Message::tr("%1 sends updates that change nothing to %2 in a hot loop")},
        {Loop::Rewriting, Message::tr("%1 rewrites %2 in a hot loop")}};
    return Message(titles.at(loop))
        .arg(writer.empty() ? Message::tr("A controller") : Message::verbatim(writer))
        .arg(std::move(objects))
        .arg(fields);
}

Finding findingOf(const Cluster& cluster, const KindWrites& kind, const LoopKey& key, const Storm& storm)
{
    const Loop loop = std::get<Loop>(key);
    const ObjectWrites& first = *storm.writes.front().object;
    const auto objects = std::int64_t(storm.objects());
    Finding finding = storm.finding(cluster, kind, first.ref);
    if (loop == Loop::Rewriting || !storm.span())
        finding.certainty = Certainty::Inferred;
    finding.title
        = titleOf(key,
                  objects == 1 ? Message::verbatim(first.ref.display())
                               : Message::tr("%1 and %n more", nullptr, objects - 1).arg(first.ref.display()));
    finding.detail = Message::joined(
        {loop == Loop::Fight
             ? Message::tr("%1 writes undid the other's change.").arg(storm.writes.size())
             : Message::tr("There were %1 such writes by %2.").arg(storm.writes.size()).arg(storm.writerInWords()),
         storm.paceInWords(cluster.derived<WriteHistory>())});
    finding.facts.push_back({"objects", objects});
    finding.facts.push_back({"fight", loop == Loop::Fight});
    finding.remedy = loop == Loop::Fight
        ? Message::tr("Decide which of the two owns the field, and configure the other to leave it alone.")
        : Message::tr(
              "Report it to the controller's owner: a controller should write only when something has changed, and back off when it fails.");
    finding.nextStep = loop == Loop::Rewriting
        ? Message::tr("Record what changes: `%1`.").arg(watchCommand(kind.type()))
        : Message::tr("Read the writes with `gatherscope writes --kind %1`, and collect the writer's log.")
              .arg(kind.kind);
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const std::vector<KindWrites>& all = cluster.derived<WriteHistory>().kinds;
    if (std::ranges::none_of(all, &WriteSources::seesEveryWrite, &KindWrites::sources))
        return report.cannotTell();
    for (const KindWrites& kind : all) {
        Loops loops;
        for (const ObjectWrites& object : kind.objects) {
            if (const auto loop = loopOn(object))
                std::ranges::copy(loop->second.writes, std::back_inserter(loops[loop->first].writes));
        }
        for (const auto& [key, storm] : loops)
            report.add(findingOf(cluster, kind, key, storm));
    }
}

} // namespace

Rule hotLoopRule()
{
    return {"write-hot-loop",
            Message::tr("A controller rewrites an object in a hot loop, or fights another over a field"),
            Message::tr("Audit logs: `%1`.").arg(advisedCommand(auditLogsCommand)), check};
}

} // namespace gs::storms
