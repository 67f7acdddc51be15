// Claims that are bound, and still cannot be used or given up.

#include "core/rules/platform/volumes/VolumeRules.h"

#include "core/analysis/EventIndex.h"
#include "core/analysis/relations/Placement.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/volumes/Attachment.h"
#include "core/parse/paste/StatedAge.h"
#include "core/rules/platform/workloads/LivePods.h"

#include <algorithm>

namespace gs::platform {

namespace {

using volumes::Blockage;

/// The controller waits six minutes for a node to let go of a volume.
constexpr auto detachGrace = 10min;
constexpr auto attachGrace = 5min;
constexpr auto deletionGrace = 15min;

/// A deleted claim or volume. The rest is for the caller to say.
Finding aboutDeleted(const Cluster& cluster, const Object& object)
{
    const Value deletion = object.metadata()["deletionTimestamp"];
    const bool young = paste::isStatedYounger(object.body().at("described.deletion"), deletionGrace);
    return {.severity = young ? Severity::Info : afterGrace(cluster, deletion.time(), deletionGrace),
            .subject = object.ref(),
            .since = deletion.time(),
            .evidence = {Evidence::of(deletion, object.ref(), Message::tr("When it was deleted"))},
            .nextStep = Message::tr("Ask whether it was meant to be deleted.")};
}

void reportFinalizer(const Cluster& cluster, Report& report, const Object& object)
{
    const Value finalizer = object.metadata()["finalizers"].item(0);
    if (!finalizer)
        return;
    Finding finding = aboutDeleted(cluster, object);
    finding.insight = Insight::General;
    finding.title = Message::tr("%1 cannot finish terminating: the finalizer %2 holds it")
                        .arg(object.ref().display())
                        .arg(finalizer.text());
    finding.evidence.push_back(Evidence::of(finalizer, object.ref(), Message::tr("What holds it")));
    finding.remedy = Message::tr(
        "Look for a pod, snapshot or attachment that still uses it, and at the controller that owns the finalizer.");
    report.add(std::move(finding));
}

void checkDeletedVolumes(const Cluster& cluster, Report& report)
{
    for (const Object* volume : cluster.all(kinds::PersistentVolume)) {
        if (!volume->metadata()["deletionTimestamp"])
            continue;
        const Value holder = volume->spec()["claimRef"];
        if (volume->status()["phase"].text() == "Released" || !holder["name"]) {
            reportFinalizer(cluster, report, *volume);
            continue;
        }
        const auto claim
            = ObjectRef::of(kinds::PersistentVolumeClaim, holder["namespace"].text(), holder["name"].text());
        Finding finding = aboutDeleted(cluster, *volume);
        finding.title = Message::tr("Volume %1 cannot finish terminating: it is still bound to claim %2")
                            .arg(volume->name())
                            .arg(claim.qualifiedName());
        finding.evidence.push_back(Evidence::of(holder, volume->ref(), Message::tr("What holds it")));
        finding.remedy = Message::tr(
            "It goes on working until the claim is deleted. If the data is still needed, copy it or set the reclaim policy to Retain first.");
        finding.suspects = {claim};
        report.add(std::move(finding));
    }
}

void checkTerminating(const Cluster& cluster, Report& report)
{
    checkDeletedVolumes(cluster, report);
    for (const Object* claim : collected(cluster, report, kinds::PersistentVolumeClaim)) {
        if (!claim->metadata()["deletionTimestamp"])
            continue;
        Objects holders = cluster.derived<volumes::ClaimUsers>().of(claim->ref());
        std::erase_if(holders, [](const Object* pod) { return nodeNameOf(*pod).empty(); });
        if (holders.empty()) {
            reportFinalizer(cluster, report, *claim);
            continue;
        }
        const auto staying = std::ranges::partition(holders, [](const Object* pod) {
                                 return !pod->metadata()["deletionTimestamp"];
                             }).begin();
        const Object& holder = *holders.front();
        Finding finding = aboutDeleted(cluster, *claim);
        finding.title = Message::tr("Claim %1 cannot finish terminating: pod %2 still uses it")
                            .arg(claim->ref().qualifiedName())
                            .arg(holder.name());
        finding.detail = Message::tr(
            "A claim stays for as long as a pod on a node names it, even one that has completed. No new pod can use it meanwhile.");
        finding.remedy = Message::tr(
            "If the data is still needed, copy it or set the volume's reclaim policy to Retain first. Then remove the pod; leave the finalizer alone.");
        for (const volumes::ClaimUse& use : volumes::claimsOf(holder)) {
            if (use.claim == claim->ref())
                finding.evidence.push_back(Evidence::of(use.source, holder.ref(), Message::tr("What holds it")));
        }
        if (staying == holders.begin())
            finding.suspects = {holder.ref()};
        report.add(std::move(finding));
    }
}

bool isBeingCreated(const Object& pod)
{
    if (nodeNameOf(pod).empty() || pod.status()["phase"].text() != "Pending")
        return false;
    return std::ranges::all_of(containerStatuses(pod), [](Value container) {
        return containsAny(container.at("state.waiting.reason").text(), {"ContainerCreating", "PodInitializing"});
    });
}

/// Returns the grace period.
Duration describe(Finding& finding, const Blockage& blockage, const Object& pod)
{
    const std::string claim = blockage.claim->ref().qualifiedName();
    switch (blockage.reason) {
    case Blockage::Reason::HeldElsewhere:
        finding.title
            = Message::tr("The volume of claim %1 cannot be attached to %2: it is for one node, and %3 has it")
                  .arg(claim)
                  .arg(nodeNameOf(pod))
                  .arg(blockage.found.text());
        finding.detail = blockage.holder ? Message::tr("Pod %1 uses it there.").arg(blockage.holder->name())
                                         : Message::tr("That node has not let go of it.");
        finding.remedy = Message::tr(
            "Let the other pod end; a Deployment with such a volume needs the Recreate strategy. Force a detach only once the other node is powered off.");
        if (blockage.holder && !blockage.holder->metadata()["deletionTimestamp"])
            return attachGrace;
        finding.suspects
            = {blockage.holder ? blockage.holder->ref() : ObjectRef::of(kinds::Node, "", blockage.found.text())};
        return detachGrace;
    case Blockage::Reason::DriverMissing:
        finding.title
            = Message::tr("The volume of claim %1 cannot be mounted: the CSI driver %2 is not registered on %3")
                  .arg(claim)
                  .arg(blockage.wanted.text())
                  .arg(nodeNameOf(pod));
        finding.remedy = Message::tr("Get the driver's pod running on that node; its DaemonSet may lack a toleration.");
        return attachGrace;
    case Blockage::Reason::AttachFails:
        finding.title = Message::tr("The volume of claim %1 cannot be attached to %2: %3")
                            .arg(claim)
                            .arg(nodeNameOf(pod))
                            .arg(excerpt(blockage.found.text()));
        finding.remedy = Message::tr("Mend what the storage system complains of. The driver retries by itself.");
        finding.insight = Insight::General;
        break;
    }
    return attachGrace;
}

void checkAttachment(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::PersistentVolumeClaim))
        return report.cannotTell();
    EventIndex events(cluster);
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        if (!isBeingCreated(*pod))
            continue;
        const auto event = events.latest(pod->ref(), {"FailedAttachVolume", "SuccessfulAttachVolume"});
        const auto blockage = volumes::blockageOf(cluster, *pod, event && contains(event->message, "Multi-Attach"));
        if (!blockage)
            continue;
        const Object* volume = volumes::volumeOf(cluster, *blockage->claim);
        Finding finding{.subject = pod->ref(),
                        .since = unreadySince(*pod),
                        .evidence = {Evidence::of(blockage->wanted, (volume ? volume : blockage->claim)->ref(),
                                                  Message::tr("What the volume needs")),
                                     Evidence::of(blockage->found, blockage->witness->ref(),
                                                  Message::tr("What %1 has").arg(blockage->witness->ref().display()))},
                        .nextStep = Message::tr("Ask for `oc get volumeattachments` and the logs of the CSI driver."),
                        .chain = chainToClaim(cluster, *pod, blockage->claim->ref())};
        if (event && event->isWarning)
            finding.evidence.push_back(
                Evidence::of(event->messageValue, pod->ref(), Message::tr("Event %1").arg(event->reason)));
        const Duration grace = describe(finding, *blockage, *pod);
        finding.severity = paste::isStatedYounger(pod->metadata(), grace) ? Severity::Info
                                                                          : afterGrace(cluster, finding.since, grace);
        finding.accountsFor = {{"pod-cannot-start", pod->ref()}};
        alike.add(blockage->claim->ref().display(), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

std::vector<ObjectRef> chainToClaim(const Cluster& cluster, const Object& pod, const ObjectRef& claim)
{
    const ObjectRef workload = workloadOf(cluster, pod);
    return workload == pod.ref() ? std::vector{workload, claim} : std::vector{workload, pod.ref(), claim};
}

std::vector<Rule> volumeRules()
{
    const Message claims = needs(kinds::PersistentVolumeClaim);
    return {claimUnboundRule(),
            {"claim-terminating", Message::tr("A deleted claim or volume does not go away"), claims, checkTerminating,
             Insight::Computed},
            {"volume-not-attached", Message::tr("A volume does not reach its pod's node"), claims, checkAttachment,
             Insight::Computed}};
}

} // namespace gs::platform
