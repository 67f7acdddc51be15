#include "core/analysis/extensions/Replay.h"

#include "core/analysis/extensions/ExtensionTracker.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs {

namespace {

/// The first revision controller had the label `owner`. A table row has only the name, "<extension>-<number>".
std::string ownerOf(const ObjectRef& revision, Value metadata)
{
    const Value labels = metadata["labels"];
    for (const Value name : {labels["olm.operatorframework.io/owner-name"], labels["olm.operatorframework.io/owner"],
                             metadata["ownerReferences"].findItem("kind", "ClusterExtension")["name"],
                             revision.is(kinds::Secret) ? labels["name"] : Value()}) {
        if (!name.text().empty())
            return name.string();
    }
    return revision.name.substr(0, revision.name.rfind('-'));
}

/// Whether any object is seen in two states. If not, the order of the sightings is not that of events.
bool showsChange(const std::vector<const ExtensionSighting*>& sightings)
{
    std::set<const Object*> seen;
    return std::ranges::any_of(sightings, [&](const auto* s) { return !seen.insert(s->object).second; });
}

} // namespace

std::vector<Extension> replayExtensions(const Cluster& cluster)
{
    const std::vector<ExtensionSighting> all = extensionSightings(cluster);
    std::map<std::string, std::vector<const ExtensionSighting*>> byExtension;
    for (const ExtensionSighting& sighting : all) {
        const Object& object = *sighting.object;
        const bool isExtension = object.ref().is(kinds::ClusterExtension);
        byExtension[isExtension ? object.name() : ownerOf(object.ref(), object.metadata())].push_back(&sighting);
    }
    std::vector<Extension> extensions;
    for (const auto& [name, sightings] : byExtension) {
        ExtensionTracker tracker(cluster, name, sightings);
        const bool hasHistory = showsChange(sightings);
        for (std::size_t i = 0; i < sightings.size(); ++i) {
            const ExtensionSighting& sighting = *sightings[i];
            tracker.see(sighting);
            const bool isLast = i + 1 == sightings.size();
            if (isLast || (hasHistory && (!sighting.capture || sighting.capture != sightings[i + 1]->capture)))
                tracker.endMoment(sighting);
        }
        narrateHistory(extensions.emplace_back(tracker.take()));
    }
    return extensions;
}

} // namespace gs
