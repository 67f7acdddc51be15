#pragma once

#include "core/model/Cluster.h"

// How pods, claims, volumes and storage classes refer to each other.

namespace gs::volumes {

struct ClaimUse {
    ObjectRef claim;
    Value source; ///< The entry of the pod's volumes.
    bool ephemeral = false; ///< The claim is made for the pod, a moment after it.
};

std::vector<ClaimUse> claimsOf(const Object& pod);
/// The name of the class of a claim or a volume.
Value classNameOf(const Object& object);
/// The volume that a claim names, or null.
const Object* volumeOf(const Cluster& cluster, const Object& claim);
bool hasMode(Value accessModes, std::string_view mode);
/// Whether anything makes volumes for a StorageClass.
bool provisions(const Object& storageClass);
/// Whether claims of a StorageClass are bound only once a pod needs them.
bool waitsForConsumer(const Object& storageClass);

/// The pods that mount each claim, ended ones too. Get it with Cluster::derived().
class ClaimUsers {
public:
    static ClaimUsers build(const Cluster& cluster);
    const Objects& of(const ObjectRef& claim) const;

private:
    std::map<ObjectRef, Objects> m_pods;
};

} // namespace gs::volumes
