#include "core/analysis/volumes/Attachment.h"

#include "core/analysis/relations/Placement.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs::volumes {

namespace {

using enum Blockage::Reason;

struct Attachments {
    std::multimap<std::string_view, const Object*> byVolume;

    static Attachments build(const Cluster& cluster)
    {
        Attachments all;
        for (const Object* attachment : cluster.all(kinds::VolumeAttachment))
            all.byVolume.emplace(attachment->spec().at("source.persistentVolumeName").text(), attachment);
        return all;
    }
};

const Object* holderElsewhere(const Cluster& cluster, const Object& claim, std::string_view node)
{
    const Object* holder = nullptr;
    for (const Object* user : cluster.derived<ClaimUsers>().of(claim.ref())) {
        const std::string_view phase = user->status()["phase"].text();
        if (nodeNameOf(*user).empty() || nodeNameOf(*user) == node || phase == "Succeeded" || phase == "Failed")
            continue;
        if (phase == "Running")
            return user;
        holder = user;
    }
    return holder;
}

std::optional<Blockage> blockageAt(const Cluster& cluster, const Object& claim, std::string_view node, bool refusalSaid)
{
    const Object* volume = volumeOf(cluster, claim);
    const Object* here = nullptr;
    const Object* elsewhere = nullptr;
    for (auto [it, end] = cluster.derived<Attachments>().byVolume.equal_range(claim.spec()["volumeName"].text());
         it != end; ++it) {
        if (it->second->spec()["nodeName"].text() == node)
            here = it->second;
        else if (it->second->status()["attached"].isTrue())
            elsewhere = it->second;
    }
    const bool attached = here && here->status()["attached"].isTrue();
    const Value modes = volume ? volume->spec()["accessModes"] : claim.status()["accessModes"];
    if (!attached && (elsewhere || refusalSaid) && !hasMode(modes, "ReadWriteMany")
        && !hasMode(modes, "ReadOnlyMany")) {
        const Object* holder = holderElsewhere(cluster, claim, node);
        if (const Object* witness = elsewhere ? elsewhere : holder)
            return Blockage{HeldElsewhere, &claim, modes, witness->spec()["nodeName"], witness, holder};
    }
    const Value driver = volume ? volume->spec().at("csi.driver") : Value();
    const Object* registry = driver ? cluster.find(kinds::CSINode, "", node) : nullptr;
    if (registry && !registry->latest().partial && !registry->spec()["drivers"].findItem("name", driver.text()))
        return Blockage{DriverMissing, &claim, driver, registry->spec(), registry};
    if (const Value error = here && !attached ? here->status().at("attachError.message") : Value())
        return Blockage{AttachFails, &claim, driver, error, here};
    return std::nullopt;
}

} // namespace

std::optional<Blockage> blockageOf(const Cluster& cluster, const Object& pod, bool refusalSaid)
{
    for (const ClaimUse& use : claimsOf(pod)) {
        const Object* claim = cluster.find(use.claim);
        if (!claim || claim->status()["phase"].text() != "Bound")
            continue;
        if (auto blockage = blockageAt(cluster, *claim, nodeNameOf(pod), refusalSaid))
            return blockage;
    }
    return std::nullopt;
}

} // namespace gs::volumes
