// A revision that does not finish. While one is unfinished, operator-controller does not call its resolver.

#include "core/base/Text.h"
#include "core/rules/extensions/ExtensionRules.h"

namespace gs::olmv1 {

namespace {

std::string_view causeId(const Extension& extension)
{
    switch (extension.cause) {
    case RolloutCause::Workload:
        return "workload";
    case RolloutCause::Error:
    case RolloutCause::Deadline:
        return controllerErrorId(extension.error.kind);
    case RolloutCause::Overdue:
        return "overdue";
    case RolloutCause::Persistent:
    case RolloutCause::None:
        break;
    }
    return {};
}

Message whyUnfinished(const Cluster& cluster, const Extension& extension, const ExtensionRevision& revision)
{
    std::vector<Message> sentences;
    if (extension.cause == RolloutCause::Error || extension.error.kind == ControllerErrorKind::Deadline)
        sentences.push_back(Message::tr("The controller reports: \"%1\".").arg(extension.error.headline()));
    if (extension.failingProbe)
        sentences.push_back(Message::tr("Its probe of %1 fails.").arg(extension.trail.workload.display()));
    if (extension.cause == RolloutCause::Error && extension.trail.isFault)
        sentences.push_back(Message::tr("There is a second fault."));
    sentences.push_back(extension.trail.summary);
    if (const auto age = cluster.age(revision.created); extension.cause == RolloutCause::Overdue && age)
        sentences.push_back(Message::tr("It has been rolling out for %1.").arg(*age));
    if (extension.blocker()->cameBack)
        sentences.push_back(Message::tr("An earlier revision of %1 was deleted and came back as %2: the controller "
                                        "took the version from the revision that was being deleted.")
                                .arg(extension.rollingOut())
                                .arg(extension.blocker()->ref.name));
    return Message::joined(sentences);
}

Message remedyFor(const Extension& extension)
{
    const Message mend = extension.cause == RolloutCause::Error
        ? Message::tr("Remove the cause of the controller's error, so that the revision can finish.")
        : Message::tr("Make the revision pass its probes: mend what stops its pod, such as the image, mirror, pull "
                      "secret, quota, scheduling or RBAC. A change of spec.config that cures the pod works too.");
    Message then;
    if (extension.holdsBackSpec)
        then
            = Message::tr("The controller then resolves the spec again, starting from %1.").arg(extension.rollingOut());
    const auto wanted = SemVer::parse(extension.wanted.value_or(""));
    const bool goesBack = wanted && wanted < SemVer::parse(extension.rollingOut()) && !extension.selfCertified;
    return Message::joined(
        {mend, then,
         goesBack
             ? Message::tr("Going back to %1 then needs upgradeConstraintPolicy SelfCertified; ask the vendor first.")
                   .arg(*extension.wanted)
             : Message(),
         warningAgainstDeleting()});
}

Message nextStepFor(const Extension& extension)
{
    const WorkloadTrail& trail = extension.trail;
    const std::string& ns = trail.workload.ns.empty() ? extension.installNamespace : trail.workload.ns;
    if (extension.cause != RolloutCause::Error && !trail.podsKnown && !ns.empty())
        return Message::tr("The pods were not collected, and they show why. Ask for `oc adm inspect ns/%1`.").arg(ns);
    if (extension.cause != RolloutCause::Error && !trail.pod.empty())
        return Message::tr("Ask for `oc describe pod %1 -n %2`.").arg(trail.pod.name).arg(ns);
    return Message::tr("Ask for the controller's log: `oc adm inspect ns/openshift-operator-controller`.");
}

/// All but the title, which depends on whether anything waits for the revision.
Finding unfinishedRevision(const Cluster& cluster, const Extension& extension)
{
    const ExtensionRevision& revision = *extension.newestUnfinished();
    const WorkloadTrail& trail = extension.trail;
    const std::optional<Evidence>& cameBack = extension.blocker()->cameBack;
    const bool proven = extension.cause != RolloutCause::None && extension.cause != RolloutCause::Persistent;
    Finding finding{.certainty = proven && !revision.versionInferred ? Certainty::Observed : Certainty::Inferred,
                    .detail = whyUnfinished(cluster, extension, revision),
                    .subject = extension.ref,
                    .since = revision.created,
                    .evidence = {extension.wantedEvidence, revision.identity},
                    .facts = versionFacts(extension),
                    .remedy = remedyFor(extension),
                    .nextStep = nextStepFor(extension),
                    .role = ChainRole::Headline,
                    .chain = {extension.ref, revision.ref}};
    finding.evidence[1].note = Message::tr("What is rolling out");
    if (extension.error.kind != ControllerErrorKind::None)
        finding.evidence.push_back(Evidence::of(extension.error.condition, extension.error.reporter));
    finding.evidence.push_back(Evidence::of(extension.failingProbe, revision.ref));
    finding.evidence.push_back(trail.evidence);
    if (cameBack)
        finding.evidence.push_back(*cameBack);
    finding.facts.insert(finding.facts.end(),
                         {textFact("revision", revision.ref.name), textFact("revisionUid", revision.uid),
                          textFact("cause", causeId(extension)), textFact("podReason", trail.reason),
                          Fact{"cameBack", cameBack.has_value()}});

    // Where a revision came back, the pod that stopped it the first time lies deeper than what the deletion broke.
    const bool endsAtPod = extension.cause != RolloutCause::Error
        || (cameBack && trail.isFault && extension.error.kind == ControllerErrorKind::Collision);
    if (endsAtPod)
        extendChain(finding, trail);
    else if (!extension.error.object.empty())
        finding.chain.push_back(extension.error.object);
    if (endsAtPod)
        finding.suspects = {trail.pod, trail.workload};
    finding.suspects.push_back(extension.error.reporter);
    std::erase_if(finding.suspects, std::mem_fn(&ObjectRef::empty));
    return finding;
}

void checkStuck(const Cluster& cluster, Report& report)
{
    for (const Extension* extension : livingExtensions(cluster, report)) {
        const bool undecided = extension->cause == RolloutCause::None;
        // With its pods in sight and nothing wrong with them, a young rollout is just that.
        if (!extension->holdsBackSpec || (undecided && (extension->trail.podsKnown || cluster.capturedAt())))
            continue;
        Finding finding = unfinishedRevision(cluster, *extension);
        const std::string& ignored
            = extension->heldBackVersion.empty() ? *extension->wanted : extension->heldBackVersion;
        finding.severity = undecided ? Severity::Info : Severity::Error;
        finding.title
            = (undecided ? Message::tr("ClusterExtension %1 will not go to %3 until the rollout of %2 finishes")
                   : extension->blocker()->cameBack
                   ? Message::tr(
                         "ClusterExtension %1 cannot go to %3: the deleted revision of %2 came back and is stuck")
                   : Message::tr("ClusterExtension %1 cannot go to %3: its rollout of %2 is stuck"))
                  .arg(extension->ref.name)
                  .arg(extension->rollingOut())
                  .arg(ignored);
        const std::vector<std::string> requests = extension->ignoredRequests();
        finding.detail = Message::joined(
            {Message::tr("Revision %1 has not succeeded. Until it does, the controller keeps to its bundle and ignores "
                         "the version and channels in the spec.")
                 .arg(extension->blocker()->ref.name),
             requests.size() > 1 ? Message::tr("None of these requests was resolved: %1.").arg(join(requests, ", "))
                                 : Message(),
             finding.detail,
             undecided ? Message::tr("A healthy rollout looks the same for its first minutes; only its pod tells.")
                       : Message()});
        finding.facts.push_back({"ignoredRequests", requests});
        finding.facts.push_back(textFact("heldBack", extension->heldBackVersion));
        report.add(std::move(finding));
    }
}

void checkFailing(const Cluster& cluster, Report& report)
{
    for (const Extension* extension : livingExtensions(cluster, report)) {
        if (extension->cause == RolloutCause::None && extension->failingProbe && extension->blocker()
            && !extension->trail.podsKnown)
            report.cannotTell(Message::tr("The pods of ClusterExtension %1: `oc adm inspect ns/%2`.")
                                  .arg(extension->ref.name)
                                  .arg(extension->trail.workload.ns));
        if (extension->cause == RolloutCause::None || extension->holdsBackSpec)
            continue;
        Finding finding = unfinishedRevision(cluster, *extension);
        const ExtensionRevision& revision = *extension->newestUnfinished();
        finding.title = Message::tr("ClusterExtension %1 fails to roll out %2")
                            .arg(extension->ref.name)
                            .arg(revision.version.empty() ? revision.ref.name : revision.version);
        finding.detail = Message::joined(
            {Message::tr("Revision %1 has not succeeded.").arg(revision.ref.name), finding.detail,
             Message::tr("Nothing is known to wait for it yet, but asking for another version will have no effect "
                         "until it succeeds.")});
        report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> rolloutRules()
{
    return {{"extension-stuck-revision",
             Message::tr("A ClusterExtension's spec is ignored because a revision never finishes"), needsExtensions(),
             checkStuck},
            {"extension-rollout-failing", Message::tr("The revision of a ClusterExtension's wanted version is failing"),
             needsExtensions(), checkFailing}};
}

} // namespace gs::olmv1
