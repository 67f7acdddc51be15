#include "core/query/compare/Comparison.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/query/compare/Reach.h"
#include "core/rules/Diagnosis.h"

namespace gs {

namespace {

using ObjectType = ObjectDifference::Type;
using FindingType = FindingDifference::Type;

/// Nothing if the two are the same.
std::optional<ObjectDifference> differenceOf(const Comparison& sides, const Object& before, const Object& after)
{
    const Snapshot& earlier = sides.before->snapshot();
    const Snapshot& later = sides.after->snapshot();
    if (before.latest().encoding != Encoding::Built) {
        const auto a = earlier.text(before.latest().source);
        const auto b = later.text(after.latest().source);
        if (a && b && *a == *b)
            return std::nullopt;
    }
    const DocumentPtr a = earlier.parse(before.latest());
    const DocumentPtr b = later.parse(after.latest());
    if (!a->root() || !b->root())
        return ObjectDifference{ObjectType::NotCompared, &before, &after};
    const std::vector<FieldChange> changes = changesBetween(before, a->root(), after, b->root());
    if (changes.empty())
        return std::nullopt;
    ObjectDifference difference{ObjectType::Changed, &before, &after};
    difference.recreated = !before.uid().empty() && !after.uid().empty() && before.uid() != after.uid();
    difference.timesOnly
        = std::ranges::all_of(changes, [](const FieldChange& c) { return c.before.time() && c.after.time(); });
    std::ranges::transform(changes, std::back_inserter(difference.paths), &FieldChange::path);
    return difference;
}

void compareObjects(Comparison& result, const Reach& before, const Reach& after, const Job& job)
{
    std::vector<std::pair<const Object*, const Object*>> pairs;
    for (const Object& object : result.before->objects()) {
        if (const Object* later = object.present() ? result.after->find(object.ref()) : nullptr)
            pairs.emplace_back(&object, later);
        else if (object.present())
            result.objects.push_back(
                {after.wouldHave(object.ref()) ? ObjectType::Removed : ObjectType::NotCompared, &object});
    }
    for (const Object& object : result.after->objects()) {
        if (object.present() && !result.before->find(object.ref()))
            result.objects.push_back(
                {before.wouldHave(object.ref()) ? ObjectType::Added : ObjectType::NotCompared, nullptr, &object});
    }
    std::vector<std::optional<ObjectDifference>> differences(pairs.size());
    std::atomic<std::uint64_t> done = 0;
    parallelFor(pairs.size(), [&](std::size_t i) {
        if (!job.stopped())
            differences[i] = differenceOf(result, *pairs[i].first, *pairs[i].second);
        job.progress(++done, pairs.size());
    });
    for (std::optional<ObjectDifference>& difference : differences) {
        if (difference)
            result.objects.push_back(std::move(*difference));
        else
            ++result.unchanged;
    }
    std::ranges::sort(result.objects, {}, [](const ObjectDifference& d) { return std::tie(d.type, d.ref()); });
}

/// Adds the findings of `cluster`. Those that `other` lacks are of type `ifLacking`, provided that it could have had
/// them.
void addFindings(Comparison& result, const Cluster& cluster, const Cluster& other, const Reach& reach,
                 FindingType ifLacking)
{
    const auto& diagnosis = other.derived<Diagnosis>();
    std::set<std::pair<std::string_view, ObjectRef>> others;
    for (const Finding* finding : diagnosis.flattened())
        others.emplace(finding->rule, finding->subject);
    const bool isAfter = ifLacking == FindingType::Appeared;
    for (const Finding* finding : cluster.derived<Diagnosis>().flattened()) {
        if (others.contains({finding->rule, finding->subject})) {
            if (isAfter)
                result.findings.push_back({FindingType::Remaining, finding});
            continue;
        }
        const bool subjectKnown = !cluster.find(finding->subject) || reach.wouldHave(finding->subject);
        const bool subjectGone = cluster.find(finding->subject) && subjectKnown && !other.find(finding->subject);
        const bool ruleRan = std::ranges::count(diagnosis.undetermined, finding->rule, &Undetermined::rule) == 0;
        result.findings.push_back(
            {subjectGone || (subjectKnown && ruleRan) ? ifLacking : FindingType::NotCompared, finding, isAfter});
    }
}

/// A finding that says "and 2 more like it" stands for those, unless they have fared otherwise.
void foldAlike(std::vector<FindingDifference>& differences)
{
    std::set<std::tuple<FindingType, bool, std::string_view, std::string>> covered;
    std::vector<FindingDifference> kept;
    for (const FindingDifference& difference : differences) {
        const Finding& finding = *difference.finding;
        const auto keyOf = [&](const std::string& name) {
            return std::tuple(difference.type, difference.isFromAfter, finding.rule, name);
        };
        if (const auto* alike = std::get_if<std::vector<std::string>>(&finding.fact("alike")))
            std::ranges::transform(*alike, std::inserter(covered, covered.end()), keyOf);
        else if (covered.contains(keyOf(finding.subject.qualifiedName())))
            continue;
        kept.push_back(difference);
    }
    differences = std::move(kept);
}

Comparison pairClusters(const SnapshotPtr& before, const SnapshotPtr& after)
{
    for (const Cluster& a : before->clusters()) {
        for (const Cluster& b : after->clusters()) {
            if (!a.id().empty() && a.id() == b.id())
                return {{before, &a}, {after, &b}};
        }
    }
    Comparison result{{before, &before->clusters().front()}, {after, &after->clusters().front()}};
    if (!result.before->id().empty() && !result.after->id().empty())
        result.caveats.push_back(Message::tr("These are two different clusters, %1 and %2.")
                                     .arg(result.before->id())
                                     .arg(result.after->id()));
    return result;
}

} // namespace

std::vector<FieldChange> changesBetween(const Object& before, Value earlier, const Object& after, Value later)
{
    std::vector<FieldChange> changes = diffValues(earlier, later);
    std::erase_if(changes, [&](const FieldChange& change) {
        return (change.type == FieldChange::Type::Added && before.latest().partial)
            || (change.type == FieldChange::Type::Removed && after.latest().partial);
    });
    return changes;
}

bool ObjectDifference::isRoutine() const
{
    return timesOnly || ref().kind == kinds::Event.name;
}

Comparison Comparison::of(const SnapshotPtr& before, const SnapshotPtr& after, const Job& job)
{
    Comparison result = pairClusters(before, after);
    if (result.after->capturedAt() && result.after->capturedAt() < result.before->capturedAt())
        result.caveats.push_back(
            Message::tr("The capture given as after was taken earlier than the one given as before."));
    const auto& earlier = result.before->derived<Reach>();
    const auto& later = result.after->derived<Reach>();
    compareObjects(result, earlier, later, job);
    if (job.stopped())
        return result;
    addFindings(result, *result.after, *result.before, earlier, FindingType::Appeared);
    addFindings(result, *result.before, *result.after, later, FindingType::Gone);
    foldAlike(result.findings);
    std::ranges::stable_sort(result.findings, {}, &FindingDifference::type);
    return result;
}

Message Comparison::summary() const
{
    const auto objectsOf
        = [this](ObjectType type) { return std::ranges::count(objects, type, &ObjectDifference::type); };
    const auto findingsOf
        = [this](FindingType type) { return std::ranges::count(findings, type, &FindingDifference::type); };
    return Message::joined({Message::tr("Objects: %1 added, %2 removed, %3 changed, %4 unchanged, %5 not compared.")
                                .arg(objectsOf(ObjectType::Added))
                                .arg(objectsOf(ObjectType::Removed))
                                .arg(objectsOf(ObjectType::Changed))
                                .arg(unchanged)
                                .arg(objectsOf(ObjectType::NotCompared)),
                            Message::tr("Findings: %1 appeared, %2 went away, %3 remaining.")
                                .arg(findingsOf(FindingType::Appeared))
                                .arg(findingsOf(FindingType::Gone))
                                .arg(findingsOf(FindingType::Remaining))});
}

Message inWords(const ObjectDifference& difference)
{
    switch (difference.type) {
    case ObjectType::Added:
        return Message::tr("Added");
    case ObjectType::Removed:
        return Message::tr("Removed");
    case ObjectType::Changed:
        return difference.recreated ? Message::tr("Recreated")
            : difference.timesOnly  ? Message::tr("Times only")
                                    : Message::tr("Changed");
    case ObjectType::NotCompared:
        break;
    }
    return !difference.after ? Message::tr("Not collected after")
        : !difference.before ? Message::tr("Not collected before")
                             : Message::tr("Damaged");
}

Message inWords(const FindingDifference& difference)
{
    switch (difference.type) {
    case FindingType::Appeared:
        return Message::tr("Appeared");
    case FindingType::Gone:
        return Message::tr("Went away");
    case FindingType::Remaining:
        return Message::tr("Remains");
    case FindingType::NotCompared:
        break;
    }
    return difference.isFromAfter ? Message::tr("Unknown before") : Message::tr("Unknown after");
}

} // namespace gs
