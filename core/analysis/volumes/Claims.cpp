#include "core/analysis/volumes/Claims.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/describe/Described.h"

#include <algorithm>

namespace gs::volumes {

std::vector<ClaimUse> claimsOf(const Object& pod)
{
    std::vector<ClaimUse> uses;
    for (const Value volume : pod.spec()["volumes"]) {
        const bool ephemeral = volume["ephemeral"].isMap();
        const std::string name = ephemeral ? concat(pod.name(), "-", volume["name"].text())
                                           : volume["persistentVolumeClaim"]["claimName"].string();
        if (!name.empty())
            uses.push_back({ObjectRef::of(kinds::PersistentVolumeClaim, pod.ns(), name), volume, ephemeral});
    }
    return uses;
}

Value classNameOf(const Object& object)
{
    const Value annotated = object.metadata()["annotations"]["volume.beta.kubernetes.io/storage-class"];
    return annotated ? annotated : object.spec()["storageClassName"];
}

const Object* volumeOf(const Cluster& cluster, const Object& claim)
{
    const std::string_view name = claim.spec()["volumeName"].text();
    return name.empty() ? nullptr : cluster.find(kinds::PersistentVolume, "", name);
}

bool hasMode(Value accessModes, std::string_view mode)
{
    return std::ranges::any_of(accessModes, [&](Value one) { return one.text() == mode; });
}

bool provisions(const Object& storageClass)
{
    return storageClass.body()["provisioner"].text() != "kubernetes.io/no-provisioner";
}

bool waitsForConsumer(const Object& storageClass)
{
    return storageClass.body()["volumeBindingMode"].text() == "WaitForFirstConsumer";
}

ClaimUsers ClaimUsers::build(const Cluster& cluster)
{
    ClaimUsers users;
    std::set<std::string_view> namespaces;
    for (const Object* claim : cluster.all(kinds::PersistentVolumeClaim)) {
        namespaces.insert(claim->ns());
        for (const Value name : claim->body()[paste::describedKey]["usedBy"]) {
            const Object* pod = cluster.find(kinds::Pod, claim->ns(), name.text());
            if (pod && !pod->spec()["volumes"])
                users.m_pods[claim->ref()].push_back(pod);
        }
    }
    for (const std::string_view ns : namespaces) {
        for (const Object* pod : cluster.all(kinds::Pod, ns)) {
            for (const ClaimUse& use : claimsOf(*pod))
                users.m_pods[use.claim].push_back(pod);
        }
    }
    return users;
}

const Objects& ClaimUsers::of(const ObjectRef& claim) const
{
    static const Objects none;
    const auto found = m_pods.find(claim);
    return found == m_pods.end() ? none : found->second;
}

} // namespace gs::volumes
