// Namespaces and objects that do not go away.

#include "core/rules/platform/deletion/DeletionRules.h"

#include "core/analysis/deletion/Deletions.h"
#include "core/rules/platform/Platform.h"

#include <algorithm>

namespace gs::platform {

namespace {

constexpr auto deletionGrace = 15min;
/// A controller that runs may be taking down a cloud's resources, or a whole cluster.
constexpr auto cleanUpGrace = 1h;

Finding aboutDeletion(const Deletion& deletion)
{
    const ObjectRef& ref = deletion.object->ref();
    return {.subject = ref,
            .since = deletion.since,
            .evidence = {Evidence::of(deletion.mark, ref, Message::tr("It is being deleted"))}};
}

/// Returns the cause as a clause for the title.
Message blameFinalizer(const Deletion& deletion, Finding& finding)
{
    const HeldBy& held = deletion.finalizers.front();
    const FinalizerOwner& owner = held.owner;
    std::vector<std::string> names;
    std::ranges::transform(deletion.finalizers, std::back_inserter(names), &HeldBy::finalizer);
    finding.facts = {{"finalizers", std::move(names)}, {"owner", std::string(ownerStateId(owner.state))}};
    finding.evidence.push_back(Evidence::of(held.source, finding.subject, Message::tr("What holds it")));
    finding.evidence.push_back(owner.evidence);
    finding.detail
        = Message::tr("An object stays until the controller that set each finalizer has cleaned up and removed it.");
    const Message lastResort = Message::tr(
        "Removing the finalizer by hand skips the clean-up, and can leave storage or cloud resources behind.");
    finding.remedy = Message::joined(
        {owner.state == OwnerState::Gone
             ? Message::tr("Install that operator again, and remove it only once its objects are gone.")
             : Message::tr("Repair or restore the controller that owns the finalizer."),
         lastResort});
    if (!owner.workload.empty()) {
        finding.suspects.push_back(owner.workload);
        finding.nextStep = Message::tr("Ask for `oc adm inspect ns/%1`.").arg(owner.workload.ns);
    }
    switch (owner.state) {
    case OwnerState::Gone:
        finding.certainty = Certainty::Inferred;
        finding.insight = Insight::Computed;
        return Message::tr("finalizer %1 holds it, and its operator %2 is no longer installed")
            .arg(held.finalizer)
            .arg(owner.name);
    case OwnerState::Down:
        finding.insight = Insight::Computed;
        return Message::tr("finalizer %1 holds it, and its controller %2 does not run")
            .arg(held.finalizer)
            .arg(owner.name);
    case OwnerState::Running:
        return Message::tr("finalizer %1 holds it, though its controller %2 runs").arg(held.finalizer).arg(owner.name);
    case OwnerState::BuiltIn:
        finding.remedy = Message::joined(
            {Message::tr(
                 "Kubernetes removes it once what uses or belongs to the object is gone. Find what holds that."),
             lastResort});
        break;
    case OwnerState::Unknown:
        finding.alternatives = {Message::tr("Its controller was removed first: no pod of it runs."),
                                Message::tr("Its controller cannot finish the clean-up: its log names the object.")};
        finding.nextStep = owner.name.empty()
            ? Message::tr("Ask which operator owns the finalizer, and whether it is still installed.")
            : Message::tr("Ask whether the program %1, which set the finalizer, still runs.").arg(owner.name);
        break;
    }
    return Message::tr("finalizer %1 holds it").arg(held.finalizer);
}

Message blameApis(const Deletion& deletion, Finding& finding)
{
    std::vector<std::string> names;
    std::ranges::transform(deletion.deadApis, std::back_inserter(names), &ObjectRef::name);
    finding.insight = Insight::Computed;
    finding.suspects = deletion.deadApis;
    finding.detail = Message::tr("A namespace goes only when every API has confirmed that it is empty.");
    finding.remedy = Message::tr("Repair the server behind that APIService, or delete the APIService if its server was "
                                 "removed for good. Leave the namespace's finalizer alone.");
    finding.nextStep = Message::tr("Ask for `oc get apiservice %1 -o yaml`.").arg(names.front());
    return Message::tr("the API %1 does not answer").arg(someOf(names));
}

Message blameContent(const Deletion& deletion, Finding& finding)
{
    finding.insight = Insight::Symptom;
    finding.remedy = Message::tr("Mend what keeps its content from going. Leave the namespace's finalizer alone.");
    finding.nextStep = Message::tr("Ask for `oc get namespace %1 -o yaml`.").arg(finding.subject.name);
    if (deletion.obstacle)
        finding.detail = Message::tr("The controller reports: \"%1\".").arg(excerpt(deletion.obstacle.message));
    if (deletion.obstacle.type == "NamespaceDeletionContentFailure")
        return Message::tr("the API server refuses to delete its content");
    return deletion.remaining.empty() ? Message() : Message::tr("it still holds %1").arg(someOf(deletion.remaining));
}

Message titleOf(const Finding& finding, const Message& cause)
{
    return Message::joined({Message::tr("%1 is stuck terminating").arg(finding.subject.display()), cause}, ": ");
}

bool isOverdue(const Cluster& cluster, const Deletion& deletion)
{
    const bool atWork = !deletion.finalizers.empty() && deletion.finalizers.front().owner.state == OwnerState::Running;
    // Where an object was picked out and nothing dates the input, its deletion is the latest event however old it is.
    const bool picked = !cluster.capturedAt() && cluster.coverage(deletion.object->ref().type()) == Coverage::Partial;
    return picked || outlasted(cluster, deletion.since, atWork ? cleanUpGrace : deletionGrace);
}

/// These have rules that know what their finalizers wait for.
bool hasOwnRule(const ObjectRef& ref)
{
    return ref.is(kinds::Pod) || ref.is(kinds::Machine) || ref.is(kinds::PersistentVolumeClaim)
        || ref.is(kinds::PersistentVolume);
}

void checkNamespaces(const Cluster& cluster, Report& report)
{
    if (collected(cluster, report, kinds::Namespace).empty())
        return;
    AlikeFindings alike;
    for (const Deletion& deletion : cluster.derived<Deletions>().namespaces) {
        // A table's row does not say for how long.
        if (!isOverdue(cluster, deletion) || (!deletion.since && !deletion.obstacle && deletion.finalizers.empty()))
            continue;
        Finding finding = aboutDeletion(deletion);
        const bool refused = deletion.obstacle.type == "NamespaceDeletionContentFailure";
        const Message cause = !deletion.deadApis.empty() ? blameApis(deletion, finding)
            : deletion.finalizers.empty() || refused     ? blameContent(deletion, finding)
                                                         : blameFinalizer(deletion, finding);
        finding.title = titleOf(finding, cause);
        if (const Evidence said = Evidence::of(deletion.obstacle, finding.subject);
            std::ranges::count(finding.evidence, said.source, &Evidence::source) == 0)
            finding.evidence.push_back(said);
        for (const Object* object : deletion.content) {
            if (!hasOwnRule(object->ref()))
                finding.accountsFor.push_back({"object-stuck-terminating", object->ref()});
            else if (finding.insight != Insight::Computed)
                finding.suspects.push_back(object->ref());
        }
        alike.add(cause.english(), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

void checkObjects(const Cluster& cluster, Report& report)
{
    if (!cluster.covers(kinds::Namespace))
        report.cannotTell();
    AlikeFindings alike;
    for (const Deletion& deletion : cluster.derived<Deletions>().objects) {
        const ObjectRef& ref = deletion.object->ref();
        if (hasOwnRule(ref) || !isOverdue(cluster, deletion))
            continue;
        Finding finding = aboutDeletion(deletion);
        finding.title = titleOf(finding, blameFinalizer(deletion, finding));
        alike.add(concat(ref.ns, "/", deletion.finalizers.front().finalizer), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

std::vector<Rule> deletionRules()
{
    const Message namespaces = needs(kinds::Namespace);
    return {{"namespace-stuck-terminating", Message::tr("A deleted namespace does not go away"), namespaces,
             checkNamespaces},
            {"object-stuck-terminating", Message::tr("A finalizer holds a deleted object"), namespaces, checkObjects}};
}

} // namespace gs::platform
