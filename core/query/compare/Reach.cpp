#include "core/query/compare/Reach.h"

#include "core/model/Kinds.h"
#include "core/model/Snapshot.h"
#include "core/parse/GatherPath.h"

namespace gs {

namespace {

bool isOlm(const ObjectRef& ref)
{
    return ref.group == kinds::Subscription.group || ref.group == kinds::ClusterExtension.group;
}

} // namespace

Reach::Reach(const Cluster& cluster)
    : m_cluster(cluster)
{
    for (const Problem& problem : cluster.snapshot().problems()) {
        m_lostFiles = m_lostFiles || problem.hidesFiles;
        if (const auto place = parseGatherPath(problem.file))
            m_damaged.insert(ObjectRef::of({place->group, place->plural}, place->ns, ""));
    }
    for (const Object& object : cluster.objects()) {
        m_places.insert(ObjectRef::of(object.ref().type(), object.ns(), ""));
        if (isOlm(object.ref()))
            m_places.insert(
                {ObjectRef{object.ref().group, "", object.ns(), ""}, ObjectRef{object.ref().group, "", "", ""}});
    }
    m_wholeCluster = cluster.clusterVersion() && cluster.covers(kinds::Node)
        && std::ranges::count(cluster.captures(), CaptureKind::Gather, &Capture::kind) > 0;
}

bool Reach::wouldHave(const ObjectRef& ref) const
{
    if (m_damaged.contains(ObjectRef::of({ref.group, pluralOf(ref.kind)}, ref.ns, "")))
        return false;
    if (m_cluster.listed(ref.type(), ref.ns) || m_cluster.findEverSeen(ref))
        return true;
    if (m_lostFiles)
        return false;
    // OLM's objects are collected by the whole group, and a must-gather does so in every namespace.
    if (isOlm(ref))
        return m_places.contains({ref.group, "", m_wholeCluster ? "" : ref.ns, ""});
    return m_places.contains(ObjectRef::of(ref.type(), ref.ns, ""))
        || (m_wholeCluster && ref.is(kinds::CertificateSigningRequest));
}

} // namespace gs
