#include "core/analysis/extensions/Sightings.h"

#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using Sightings = std::vector<ExtensionSighting>;

Objects objectsOfInterest(const Cluster& cluster)
{
    Objects objects;
    for (const Kind kind : {kinds::ClusterExtension, kinds::ClusterExtensionRevision, kinds::ClusterObjectSet})
        std::ranges::copy(cluster.allEverSeen(kind), std::back_inserter(objects));
    std::ranges::copy_if(cluster.allEverSeen(kinds::Secret), std::back_inserter(objects), [](const Object* secret) {
        return secret->name().starts_with("sh.helm.release.v1.") && secret->label("owner") == "operator-controller"
            && secret->label("type") != "chunk";
    });
    return objects;
}

Sightings sightingsOf(const Snapshot& snapshot, const Object& object)
{
    std::set<FileId> identifiedIn;
    for (const ObjectVersion* version : object.versions()) {
        if (!version->uid.empty())
            identifiedIn.insert(version->source.file);
    }
    Sightings sightings;
    for (const ObjectVersion* version : object.versions()) {
        const Capture& capture = snapshot.captureOf(*version);
        // A table that lies beside a gather cannot be placed in time, and says nothing that the gather does not.
        if (version->uid.empty() && !identifiedIn.empty() && !identifiedIn.contains(version->source.file))
            continue;
        const bool dated = capture.collected && capture.kind != CaptureKind::Loose && version->change == Change::State;
        sightings.push_back({&object, version, dated ? &capture : nullptr, version->change == Change::Deleted,
                             version->resourceVersion});
    }
    return sightings;
}

/// A capture has no record of a deletion. It only lacks what the one before it had.
void addDisappearances(Sightings& all)
{
    std::map<Time, std::pair<const Capture*, std::int64_t>> captures; // each with its highest resourceVersion
    std::set<const Capture*> withExtensions;
    std::map<std::pair<ObjectRef, std::string_view>, ExtensionSighting> lastSeen;
    for (const ExtensionSighting& sighting : all) {
        if (sighting.capture) {
            auto& [capture, highest] = captures[*sighting.time()];
            capture = sighting.capture;
            highest = std::max(highest, sighting.resourceVersion.value_or(0));
            if (sighting.object->ref().is(kinds::ClusterExtension))
                withExtensions.insert(capture);
        }
        ExtensionSighting& last = lastSeen[{sighting.object->ref(), sighting.version->uid}];
        if (!last.deleted && (sighting.capture || sighting.resourceVersion != last.resourceVersion || sighting.deleted))
            last = sighting;
    }
    for (const auto& [identity, last] : lastSeen) {
        if (last.deleted || !last.capture)
            continue;
        const auto seenIn = captures.find(*last.time());
        const Capture* next = std::next(seenIn) == captures.end() ? nullptr : std::next(seenIn)->second.first;
        const bool wouldShow = withExtensions.contains(next) && next->collected->begin > *last.time()
            && !identity.first.is(kinds::Secret);
        if (wouldShow || !last.object->present())
            all.push_back({last.object, last.version, next, true,
                           last.resourceVersion ? std::optional(seenIn->second.second) : std::nullopt});
    }
}

} // namespace

std::vector<ExtensionSighting> extensionSightings(const Cluster& cluster)
{
    Sightings all;
    for (const Object* object : objectsOfInterest(cluster))
        std::ranges::copy(sightingsOf(cluster.snapshot(), *object), std::back_inserter(all));
    addDisappearances(all);

    std::ranges::stable_sort(all, {}, [](const ExtensionSighting& s) {
        const bool disappeared = s.deleted && s.version->change != Change::Deleted;
        return std::tuple(s.time().value_or(Time::max()), !disappeared, s.version->source.file,
                          s.version->source.offset);
    });
    // resourceVersion is etcd's revision, and so orders writes to different objects too. Sightings without one stay
    // put.
    const auto isNumbered = [](const ExtensionSighting& s) { return s.resourceVersion.has_value(); };
    Sightings numbered;
    std::ranges::copy_if(all, std::back_inserter(numbered), isNumbered);
    std::ranges::stable_sort(numbered, {}, [](const ExtensionSighting& s) {
        return std::tuple(s.resourceVersion, s.deleted, s.version->change == Change::State);
    });
    for (auto next = numbered.begin(); ExtensionSighting & place : all)
        place = isNumbered(place) ? *next++ : place;
    std::set<std::tuple<const Object*, std::int64_t, bool>> seen;
    std::erase_if(all, [&](const ExtensionSighting& s) {
        return s.resourceVersion && s.isWhole() && !seen.emplace(s.object, *s.resourceVersion, s.deleted).second;
    });
    return all;
}

} // namespace gs
