#include "core/export/bundle/EvidenceChoice.h"

#include "core/analysis/Events.h"
#include "core/analysis/install/Hosts.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/export/bundle/CaseExcerpt.h"
#include "core/export/bundle/Pruning.h"
#include "core/export/redaction/ClusterNames.h"
#include "core/model/Kinds.h"
#include "core/parse/GatherPath.h"

namespace gs {

namespace {

constexpr std::uint64_t contextLines = 40;
constexpr std::uint64_t logTailLines = 200;
constexpr std::size_t earlierVersions = 30;
/// Whoever reads a bug looks at the operators and nodes first.
constexpr std::size_t mostOverviewObjects = 50;
/// A cited log up to this size goes whole, so that the timeline in the report is whole too.
constexpr std::uint64_t wholeLogBytes = 4 * limits::mebibyte;
constexpr std::uint64_t surroundingBytes = 12 * limits::mebibyte;
/// Looking for less is not worth a further trial below this size, or after this many.
constexpr std::uint64_t negligibleBytes = std::uint64_t(128) * 1024;
constexpr int mostTrials = 40;

void addObject(EvidencePlan& plan, const Object& object, Breadth breadth)
{
    plan.addPlace(object.latest().source);
    const auto& versions = object.versions();
    if (breadth == Breadth::Cited)
        return;
    for (const ObjectVersion* version : std::span(versions).last(std::min(versions.size(), earlierVersions))) {
        if (!plan.snapshot().captureOf(*version).embedded)
            plan.addPlace(version->source);
    }
}

void addContext(EvidencePlan& plan, const Cluster& cluster, const ObjectRef& ref)
{
    if (ref.name.empty())
        return;
    for (const Event& event : eventsAbout(cluster, ref))
        plan.addPlace(event.object->latest().source);
    if (ref.is(kinds::Pod)) {
        for (const Log* log : cluster.logsOf(ref.ns, ref.name))
            plan.addPlace(sourceRange(log->file, log->end - 1, log->end),
                          isPlatformNamespace(ref.ns) ? logTailLines : contextLines);
    }
}

/// The report's timeline is drawn from this log, even where the cause was found without it.
void addVersionOperatorLogs(EvidencePlan& plan, const Cluster& cluster)
{
    constexpr std::uint64_t tailLines = 15'000;
    constexpr std::size_t mostLogs = 6;
    std::size_t count = 0;
    for (const Log& log : cluster.logs()) {
        if (log.ns == "openshift-cluster-version" && ++count <= mostLogs)
            plan.addPlace(sourceRange(log.file, log.end - 1, log.end), tailLines);
    }
}

/// A host of a log bundle is known only by its files, and one that is missing reads as not reached.
void addHosts(EvidencePlan& plan, const Cluster& cluster)
{
    std::set<const Host*> added;
    for (const auto& [file, writer] : cluster.derived<Hosts>().writers) {
        const std::uint64_t size = plan.snapshot().file(file).content->size();
        const bool tellsName = !writer.unit.empty() || writer.host->journals.empty();
        if (writer.host->role != Host::Role::Node && tellsName && size > 0 && added.insert(writer.host).second)
            plan.addPlace(sourceRange(file, size - 1, size));
    }
}

/// Files that a rule would read together: one kind, or one pod's logs.
struct Group {
    int remoteness = 0; // from what is cited
    std::uint64_t bytes = 0;
    std::vector<FileId> files;
};

/// All files that hold cluster data, those likeliest to matter first.
std::vector<Group> groupsOf(const Snapshot& snapshot, const Citations& cited, std::uint64_t mostBytes)
{
    std::set<FileId> files;
    std::set<std::string> namespaces;
    std::set<std::string> plurals{"nodes", "clusteroperators"};
    for (const SourceRef& place : cited.places)
        files.insert(place.file);
    for (const auto& [cluster, ref] : cited.objects) {
        namespaces.insert(ref.ns);
        plurals.insert(pluralOf(ref.kind));
    }
    const auto placeOf = [&](const FileIndex& index) -> std::pair<int, std::string> {
        const std::string alone = std::to_string(std::size_t(index.file.id));
        if (snapshot.captureOf(index.file.id).embedded)
            return {5, "embedded"};
        if (const auto place = parseGatherPath(index.file.path); place && !place->plural.empty()) {
            const bool near = namespaces.contains(std::string(place->ns)) || place->ns.empty();
            const bool citedKind = plurals.contains(std::string(place->plural));
            return {citedKind ? (near ? 0 : 2) : (near && !place->ns.empty() ? 1 : 3),
                    concat(place->group, "/", place->plural)};
        }
        if (files.contains(index.file.id))
            return {0, alone};
        if (index.logs.empty() || index.logs[0].pod.empty())
            return {isGatherFile(index.file.path) ? 3 : 2, alone};
        const Log& log = index.logs[0];
        return namespaces.contains(log.ns) ? std::pair(2, log.pod) : std::pair(4, log.ns);
    };

    std::map<std::pair<int, std::string>, Group> byPlace;
    for (const auto& index : snapshot.files()) {
        if (index->objects.empty() && index->listings.empty() && index->logs.empty() && index->records.empty()
            && (index->problems.empty() || !parseGatherPath(index->file.path)))
            continue;
        const auto place = placeOf(*index);
        Group& group = byPlace[place];
        group.remoteness = place.first;
        group.bytes += index->file.content->size();
        group.files.push_back(index->file.id);
    }
    std::vector<Group> groups;
    for (auto& [place, group] : byPlace)
        groups.push_back(std::move(group));
    std::ranges::stable_sort(groups, {}, [](const Group& group) { return std::pair(group.remoteness, group.bytes); });

    std::vector<Group> affordable;
    for (Group& group : groups) {
        if (group.bytes <= mostBytes) {
            mostBytes -= group.bytes;
            affordable.push_back(std::move(group));
        }
    }
    return affordable;
}

EvidencePlan widened(EvidencePlan plan, std::span<const Group> groups)
{
    for (const Group& group : groups) {
        for (const FileId file : group.files)
            plan.addFile(file);
    }
    return plan;
}

SnapshotPtr loaded(const EvidencePlan& plan)
{
    return CaseExcerpt::of(plan).value_or(CaseExcerpt()).load();
}

/// Finds the shortest run of groups that is enough. Its last group is then needed for certain, and the search is
/// repeated among those before it.
std::optional<EvidencePlan> widenedUntilAgreed(EvidencePlan plan, std::span<const Group> groups,
                                               const Agreement& agreement, const Job& job)
{
    int trials = 0;
    const auto isEnough = [&](std::size_t count) {
        ++trials;
        if (job.stopped())
            return true;
        const SnapshotPtr excerpt = loaded(widened(plan, groups.first(count)));
        return !excerpt->clusters().empty() && agreement.differingRules(*excerpt).empty();
    };
    const auto bytesOf = [&](std::size_t count) {
        std::uint64_t bytes = 0;
        for (const Group& group : groups.first(count))
            bytes += group.bytes;
        return bytes;
    };

    std::size_t enough = 0;
    std::size_t untried = 0; // fewer than this many are not enough
    while (!isEnough(enough)) {
        if (enough == groups.size())
            return std::nullopt;
        untried = enough + 1;
        enough = std::min(groups.size(), std::max<std::size_t>(4 * enough, 4));
    }
    while (bytesOf(enough) > negligibleBytes && trials < mostTrials) {
        if (untried == enough) {
            plan = widened(plan, groups.subspan(--enough, 1));
            untried = 0;
        } else if (const std::size_t middle = untried == 0 ? 0 : (untried + enough) / 2; isEnough(middle)) {
            enough = middle;
        } else {
            untried = middle + 1;
        }
    }
    return widened(plan, groups.first(enough));
}

} // namespace

EvidencePlan namedEvidence(const Snapshot& snapshot, const EvidenceWish& wish)
{
    const Citations cited(snapshot, wish);
    const bool withContext = wish.breadth != Breadth::Cited;
    EvidencePlan plan(snapshot);
    for (const SourceRef& place : cited.places) {
        const FileIndex& index = snapshot.index(place.file);
        // What an application of the customer logs is its own business.
        const bool isOfPlatform
            = !index.logs.empty() && (index.logs[0].ns.empty() || isPlatformNamespace(index.logs[0].ns));
        if (withContext && isOfPlatform && index.file.content->size() <= wholeLogBytes)
            plan.addFile(place.file);
        plan.addPlace(place, withContext ? contextLines : 0);
    }
    for (const auto& [index, ref] : cited.objects) {
        const Cluster& cluster = snapshot.clusters()[index];
        if (const Object* object = cluster.findEverSeen(ref))
            addObject(plan, *object, wish.breadth);
        if (withContext)
            addContext(plan, cluster, ref);
    }
    for (const Finding* finding : wish.findings) {
        const auto isVersion = [](const ObjectRef& ref) { return ref.is(kinds::ClusterVersion); };
        if (withContext && finding->severity != Severity::Info
            && (isVersion(finding->subject) || std::ranges::any_of(finding->chain, isVersion)))
            addVersionOperatorLogs(plan, snapshot.clusters()[finding->cluster]);
    }
    for (const Cluster& cluster : snapshot.clusters()) {
        addHosts(plan, cluster);
        for (const Kind kind : {kinds::ClusterVersion, kinds::Infrastructure}) {
            for (const Object* object : cluster.all(kind))
                addObject(plan, *object, wish.breadth);
        }
        for (const Kind kind : {kinds::ClusterOperator, kinds::Node}) {
            const Objects objects = cluster.all(kind);
            for (const Object* object : withContext&& objects.size() <= mostOverviewObjects ? objects : Objects())
                addObject(plan, *object, Breadth::Cited);
        }
    }
    return wish.breadth == Breadth::Surroundings ? widened(plan, groupsOf(snapshot, cited, surroundingBytes)) : plan;
}

EvidencePlan sufficientEvidence(const Snapshot& snapshot, const EvidenceWish& wish, const Job& job)
{
    const EvidencePlan named = namedEvidence(snapshot, wish);
    const Citations cited(snapshot, wish);
    const std::vector<Group> groups = groupsOf(snapshot, cited, wish.mostBytes);
    const auto prunedFor
        = [&](const EvidencePlan& plan, const Agreement& agreement, const std::set<std::string>& lost) {
              // A picture of a page shows no more than the window does.
              if (wish.breadth == Breadth::Surroundings)
                  return plan;
              return pruned(plan, named, cited, [&](const EvidencePlan& leaner) {
                  return job.stopped() || std::ranges::includes(lost, agreement.differingRules(*loaded(leaner)));
              });
          };
    for (const auto depth : {Agreement::Depth::Figures, Agreement::Depth::Chains}) {
        const Agreement agreement(snapshot, wish.findings, depth);
        if (const auto plan = widenedUntilAgreed(named, groups, agreement, job))
            return prunedFor(*plan, agreement, {});
    }
    const Agreement agreement(snapshot, wish.findings, Agreement::Depth::Chains);
    return prunedFor(named, agreement, agreement.differingRules(*loaded(named)));
}

} // namespace gs
