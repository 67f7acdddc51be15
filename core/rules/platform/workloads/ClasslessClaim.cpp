#include "core/rules/platform/Platform.h"

namespace gs::platform {

namespace {

/// Whoever creates a claim for a volume of their own may create the volume second.
constexpr auto bindingGrace = 10min;

void check(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::PersistentVolumeClaim))
        return report.cannotTell();
    AlikeFindings alike;
    for (const Object* claim : cluster.all(kinds::PersistentVolumeClaim)) {
        const Value storageClass = claim->spec()["storageClassName"];
        if (claim->status()["phase"].text() != "Pending" || storageClass.type() != ValueType::String
            || !storageClass.text().empty() || !claim->spec()["volumeName"].text().empty())
            continue;
        alike.add(
            claim->ns(),
            {.severity = afterGrace(cluster, claim->created(), bindingGrace),
             .title = Message::tr("Claim %1 stays pending, since its empty storage class turns off provisioning")
                          .arg(claim->ref().qualifiedName()),
             .detail = Message::tr("An empty storageClassName does not mean the default class. Such a claim binds "
                                   "only to an existing volume that has no class."),
             .subject = claim->ref(),
             .since = claim->created(),
             .evidence = {Evidence::of(storageClass, claim->ref(), Message::verbatim("storageClassName")),
                          Evidence::of(claim->status()["phase"], claim->ref(), Message::tr("Its phase"))},
             .remedy = Message::tr("Create the claim again with a class, or without the field, or create a volume "
                                   "that fits it. A pending claim holds no data."),
             .accountsFor = {{"claim-unbound", claim->ref()}}});
    }
    std::move(alike).reportTo(report);
}

} // namespace

Rule classlessClaimRule()
{
    return {"claim-without-class", Message::tr("A claim with an empty storage class finds no volume"),
            Message::tr("%1 objects: `oc get %2 -o yaml`.").arg("PersistentVolumeClaim").arg("pvc"), check};
}

} // namespace gs::platform
