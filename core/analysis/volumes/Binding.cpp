#include "core/analysis/volumes/Binding.h"

#include "core/analysis/relations/Placement.h"
#include "core/analysis/volumes/Claims.h"
#include "core/base/Quantity.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/describe/Described.h"

#include <algorithm>

namespace gs::volumes {

namespace {

/// What a claim asks for or a volume offers.
struct Terms {
    const Object* object;
    Value className, size, modes, volumeMode, attributes;
    std::optional<double> bytes;

    Terms(const Object& of, std::string_view sizePath)
        : object(&of)
        , className(classNameOf(of))
        , size(of.spec().at(sizePath))
        , modes(of.spec()["accessModes"])
        , volumeMode(of.spec()["volumeMode"])
        , attributes(of.spec()["volumeAttributesClassName"])
        , bytes(parseQuantity(size.text()))
    {
    }
};

struct Request : Terms {
    Value selector;

    explicit Request(const Object& claim)
        : Terms(claim, "resources.requests.storage")
        , selector(claim.spec()["selector"])
    {
    }
};

struct Offer : Terms {
    Value holder, phase, labels, deletion;

    explicit Offer(const Object& volume)
        : Terms(volume, "capacity.storage")
        , holder(volume.spec()["claimRef"])
        , phase(volume.status()["phase"])
        , labels(volume.metadata()["labels"])
        , deletion(volume.metadata()["deletionTimestamp"])
    {
    }

    bool isReservedFor(const Object& claim) const
    {
        if (holder["name"].text() != claim.name())
            return false;
        const std::string_view uid = holder["uid"].text();
        return (claim.ns().empty() || holder["namespace"].text() == claim.ns()) && phase.text() != "Released"
            && (uid.empty() || claim.uid().empty() || uid == claim.uid());
    }
};

/// Every volume, smallest first.
struct Offers {
    std::vector<Offer> all;

    static Offers build(const Cluster& cluster)
    {
        Offers offers;
        for (const Object* volume : cluster.all(kinds::PersistentVolume))
            offers.all.emplace_back(*volume);
        std::ranges::stable_sort(offers.all, {}, &Offer::bytes);
        return offers;
    }
};

/// A claim that names its volume is not held to its selector, and a volume that names its claim not to the class
/// either.
std::vector<Difference> differences(const Request& claim, const Offer& volume, bool named)
{
    std::vector<Difference> found;
    const bool reserved = volume.isReservedFor(*claim.object);
    if (named && reserved)
        return found;
    const std::string_view phase = volume.phase.text();
    if (!reserved && (phase == "Released" || phase == "Failed"))
        found.push_back({Mismatch::Released, {}, volume.phase});
    if (claim.bytes && volume.bytes && *volume.bytes < *claim.bytes)
        found.push_back({Mismatch::Size, claim.size, volume.size});
    if (volume.modes
        && !std::ranges::all_of(claim.modes, [&](Value mode) { return hasMode(volume.modes, mode.text()); }))
        found.push_back({Mismatch::AccessMode, claim.modes, volume.modes});
    const auto showsMode = [](const Terms& terms) { return terms.volumeMode || !terms.object->latest().partial; };
    if ((claim.volumeMode.text() == "Block") != (volume.volumeMode.text() == "Block") && showsMode(claim)
        && showsMode(volume))
        found.push_back({Mismatch::VolumeMode, claim.volumeMode, volume.volumeMode});
    if (!named && !reserved && claim.selector && (volume.labels || !volume.object->latest().partial)
        && !selectorPicks(claim.selector, volume.labels))
        found.push_back({Mismatch::Selector, claim.selector, volume.labels});
    if (claim.attributes.text() != volume.attributes.text())
        found.push_back({Mismatch::Attributes, claim.attributes, volume.attributes});
    if (volume.deletion)
        found.push_back({Mismatch::Gone, {}, volume.deletion});
    if (!reserved && (volume.holder["name"] || phase == "Bound") && phase != "Released" && phase != "Failed")
        found.push_back({Mismatch::Taken, {}, volume.holder ? volume.holder : volume.phase});
    if (!reserved && claim.className.text() != volume.className.text())
        found.push_back({Mismatch::Class, claim.className, volume.className});
    return found;
}

/// Sets the volume with the fewest differences. One of another class counts only if that is all that is wrong.
void findNearest(const Cluster& cluster, const Request& request, Binding& binding)
{
    const auto distance = [](const std::vector<Difference>& all) {
        return std::tuple(!all.empty() && all.back().mismatch == Mismatch::Class, all.size(),
                          all.empty() ? Mismatch::Released : all.back().mismatch);
    };
    for (const Offer& offer : cluster.derived<Offers>().all) {
        const bool sameClass = offer.className.text() == request.className.text();
        binding.candidates += sameClass ? 1 : 0;
        std::vector<Difference> found = differences(request, offer, false);
        if (!sameClass && !found.empty() && found.front().mismatch != Mismatch::Class)
            continue;
        // Of volumes that are too small, the largest says most.
        if (!binding.volume || distance(found) < distance(binding.differences)
            || (distance(found) == distance(binding.differences) && !found.empty()
                && found[0].mismatch == Mismatch::Size)) {
            binding.volume = offer.object;
            binding.differences = std::move(found);
        }
    }
}

bool areAllKnown(const Cluster& cluster, Kind kind)
{
    return cluster.coverage(kind) == Coverage::Collected;
}

Binding bindingByName(const Cluster& cluster, const Request& request)
{
    using enum Binding::State;
    const Object* volume = volumeOf(cluster, *request.object);
    if (!volume)
        return {.state = areAllKnown(cluster, kinds::PersistentVolume) ? VolumeMissing : Unknown};
    std::vector<Difference> found = differences(request, Offer(*volume), true);
    return {.state = found.empty() ? Binds : Mismatched,
            .volume = volume,
            .differences = std::move(found),
            .candidates = 1};
}

} // namespace

Binding bindingOf(const Cluster& cluster, const Object& claim, std::string_view said)
{
    using enum Binding::State;
    const Request request(claim);
    if (!claim.spec()["volumeName"].text().empty())
        return bindingByName(cluster, request);

    const std::string_view className = request.className.text();
    Binding binding{.storageClass = className.empty() ? nullptr : cluster.find(kinds::StorageClass, "", className)};
    findNearest(cluster, request, binding);
    const auto as = [&](Binding::State state) {
        binding.state = state;
        return std::move(binding);
    };
    const bool fits = binding.volume && binding.differences.empty();
    const bool waits
        = binding.storageClass ? waitsForConsumer(*binding.storageClass) : contains(said, "waiting for first consumer");
    const bool placed = !claim.annotation("volume.kubernetes.io/selected-node").empty();
    if (fits && request.bytes)
        return as(waits && !Offer(*binding.volume).isReservedFor(claim) ? WaitsForPod : Binds);
    if (binding.storageClass && provisions(*binding.storageClass))
        return as(waits && !placed && !contains(said, "provision") ? WaitsForPod : Provisioning);

    const bool saidClassless = contains(said, "no storage class is set");
    if (className.empty() && !saidClassless && !paste::isShown(claim, claim.spec(), "storageClassName"))
        return as(Unknown);
    if (!className.empty() && !binding.storageClass) {
        if (!areAllKnown(cluster, kinds::StorageClass) && !contains(said, concat("\"", className, "\" not found")))
            return as(waits && !placed ? WaitsForPod : contains(said, "provision") ? Provisioning : Unknown);
        // A class need not exist for volumes to be sorted by it.
        if (binding.candidates == 0)
            return as(ClassMissing);
    }
    if (fits)
        return as(waits ? WaitsForPod : DemandsNotShown);
    if (binding.volume)
        return as(Mismatched);
    return as(className.empty() || areAllKnown(cluster, kinds::PersistentVolume) ? NoVolume : Unknown);
}

Objects volumesFitting(const Cluster& cluster, const Object& claim)
{
    const Request request(claim);
    Objects fitting;
    for (const Offer& offer : cluster.derived<Offers>().all) {
        if (!differences(request, offer, false).empty())
            continue;
        if (offer.isReservedFor(claim))
            return {offer.object};
        fitting.push_back(offer.object);
    }
    return fitting;
}

} // namespace gs::volumes
