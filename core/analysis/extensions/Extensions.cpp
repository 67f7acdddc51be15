#include "core/analysis/extensions/Extensions.h"

#include "core/analysis/ClusterSummary.h"
#include "core/analysis/Release.h"
#include "core/analysis/extensions/Replay.h"
#include "core/analysis/relations/Placement.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs {

namespace {

using namespace std::chrono_literals;
using enum RevisionState;

constexpr Release firstWithOlmV1{4, 18, 0};
constexpr Release firstWithLenientPreReleases{4, 20, 0};
constexpr Release firstThatGathersOlmV1{4, 21, 0};
/// Time enough for a new extension's first reconcile, which sets Installed=False.
constexpr auto firstReconcile = 1min;

std::optional<Release> releaseOf(const Cluster& cluster)
{
    return Release::parse(cluster.derived<ClusterSummary>().version);
}

const Object* servingCatalog(const Cluster& cluster, const CatalogPackage& package)
{
    for (const Object* catalog : cluster.all(kinds::ClusterCatalog)) {
        if (package.isFrom(catalog->name()))
            return catalog;
    }
    return nullptr;
}

std::vector<CatalogOffer> offersFor(const Cluster& cluster, Extension& extension)
{
    std::vector<CatalogOffer> offers;
    for (const CatalogPackage* package : cluster.derived<Catalogs>().offering(extension.package)) {
        const Object* catalog = servingCatalog(cluster, *package);
        if (!catalog)
            offers.push_back({package, std::nullopt});
        else if (catalog->spec()["availabilityMode"].text() != "Unavailable"
                 && (!extension.selector || selectorPicks(extension.selector, catalog->metadata()["labels"])))
            offers.push_back({package, catalog->spec()["priority"].integer().value_or(0)});
        else
            extension.problems.push_back(
                Message::tr("ClusterCatalog %1 has the package, but is unavailable or not selected.")
                    .arg(catalog->name()));
    }
    return offers;
}

void compareWithSpec(const Cluster& cluster, Extension& extension)
{
    if (!extension.wanted)
        return;
    const bool strict = releaseOf(cluster).value_or(firstWithLenientPreReleases) < firstWithLenientPreReleases;
    UpgradeRequest request{extension.installed,     extension.installedBundle,
                           *extension.wanted,       extension.channels,
                           extension.selfCertified, strict ? PreReleaseRule::NamedByEach : PreReleaseRule::NamedByOne};
    const auto range = VersionRange::ofSpec(request.wanted, request.preReleases);
    if (!range)
        extension.problems.push_back(range.error());
    const std::vector<CatalogOffer> offers = offersFor(cluster, extension);
    if (!offers.empty())
        extension.plan = planUpgrade(offers, request);

    const auto rolling = SemVer::parse(extension.rollingOut());
    if (!rolling || !range || extension.usesHelm())
        return;
    extension.holdsBackSpec = !range->contains(*rolling);
    if (extension.holdsBackSpec || offers.empty())
        return;
    // The spec admits what is rolling out. The catalog may still have something newer for it, before or after.
    request.installedVersion = extension.rollingOut();
    request.installedBundle.clear();
    for (const UpgradePlan& plan : {planUpgrade(offers, request), *extension.plan}) {
        if (plan.verdict == UpgradeVerdict::Automatic && plan.package->bundles[*plan.target].semver > rolling) {
            extension.heldBackVersion = plan.package->bundles[*plan.target].version;
            extension.holdsBackSpec = true;
        }
    }
}

/// While a revision is unfinished the extension only repeats its conditions, so the revision is the better witness.
ControllerError errorOf(const Extension& extension)
{
    std::vector<ControllerError> errors;
    if (const ExtensionRevision* revision = extension.newestUnfinished()) {
        errors.push_back(ControllerError::in(revision->progressing, revision->ref));
        errors.push_back(ControllerError::in(revision->available, revision->ref));
    }
    // If the controller cannot find out what is installed, Progressing says only that, and Installed says why.
    const auto installed = ControllerError::in(extension.installedCondition, extension.ref);
    const auto progressing = ControllerError::in(extension.progressing, extension.ref);
    if (!installed.condition.message.empty()
        && (installed.kind != ControllerErrorKind::Other || !progressing.isLasting()))
        errors.push_back(installed);
    errors.push_back(progressing);
    std::erase_if(errors, [](const ControllerError& error) {
        return error.kind == ControllerErrorKind::None || error.kind == ControllerErrorKind::Conflict;
    });
    return errors.empty() ? ControllerError() : errors.front();
}

Objects workloadsOf(const Cluster& cluster, const Extension& extension)
{
    Objects found;
    for (const Kind kind : {kinds::Deployment, kinds::StatefulSet}) {
        std::ranges::copy_if(cluster.all(kind, extension.installNamespace), std::back_inserter(found),
                             [&](const Object* object) {
                                 return object->label("olm.operatorframework.io/owner-name") == extension.ref.name;
                             });
    }
    // Rows of a table have no labels, but operators name their Deployments after themselves.
    for (const Object* row : found.empty() && extension.uid.empty() ? cluster.all(kinds::Deployment) : Objects()) {
        if (row->uid().empty()
            && row->name().starts_with(extension.package.empty() ? extension.ref.name : extension.package))
            found.push_back(row);
    }
    return found;
}

void followWorkloads(const Cluster& cluster, Extension& extension)
{
    const ExtensionRevision* revision = extension.newestUnfinished();
    revision = revision ? revision : extension.installedRevision();
    // A table row gives no reason. An earlier attempt at the same version has the same objects and probes.
    if (revision && revision->isUnfinished() && revision->available.isFalse() && revision->available.reason.empty()) {
        for (const ExtensionRevision& attempt : extension.revisions) {
            if (attempt.version == revision->version && attempt.available.reason == "ProbeFailure")
                revision = &attempt;
        }
    }
    const ObjectRef probed = revision ? objectInProbeMessage(revision->available.message) : ObjectRef();
    if (!probed.empty() && revision->available.reason == "ProbeFailure") {
        extension.failingProbe = revision->available;
        extension.trail = WorkloadTrail::follow(cluster, probed);
        return;
    }
    for (const Object* workload : workloadsOf(cluster, extension)) {
        WorkloadTrail trail = WorkloadTrail::follow(cluster, workload->ref());
        if (extension.trail.workload.empty() || (trail.isFault && !extension.trail.isFault))
            extension.trail = std::move(trail);
    }
}

/// A single capture shows no deletion, but a revision that was made from a version outside the spec leaves traces.
std::optional<Evidence> traceOfReturn(const Cluster& cluster, const Extension& extension,
                                      const ExtensionRevision& revision)
{
    if (!extension.holdsBackSpec || !extension.heldBackVersion.empty() || revision.uid.empty() || !revision.created)
        return std::nullopt;
    if (extension.error.kind == ControllerErrorKind::SecretMissing)
        return Evidence::of(extension.error.condition, revision.ref,
                            Message::tr("Its Secret went with the revision that was deleted"));
    for (const Object* workload : workloadsOf(cluster, extension)) {
        const Value stamp = workload->metadata()["annotations"]["olm.operatorframework.io/revision"];
        if (extension.error.kind == ControllerErrorKind::Collision && stamp && stamp.integer() >= revision.number
            && !workload->metadata()["ownerReferences"].findItem("uid", revision.uid))
            return Evidence::of(stamp, workload->ref(), Message::tr("Written by an earlier revision of this number"));
    }
    if (extension.installedRevision() || !extension.installedCondition.isFalse() || !extension.created)
        return std::nullopt;
    if (const Condition& copied = extension.available;
        copied.since && copied.since < revision.created
        && std::ranges::none_of(
            extension.revisions, [&](const auto& r) { return r.state != Deleted && r.created < revision.created; }))
        return Evidence::of(copied.value["lastTransitionTime"], extension.ref,
                            Message::tr("Copied from a revision before the only one was created"));
    if (extension.installedCondition.since > *extension.created + firstReconcile)
        return Evidence::of(extension.installedCondition, extension.ref,
                            Message::tr("It had been installed until then"));
    return std::nullopt;
}

/// A healthy rollout has the same conditions as one that will never end. Only its pod and its age tell them apart.
RolloutCause causeOf(const Cluster& cluster, const Extension& extension, const ExtensionRevision& revision)
{
    const bool pastDeadline = extension.error.kind == ControllerErrorKind::Deadline;
    if (extension.error.isLasting() && !pastDeadline)
        return RolloutCause::Error;
    // Until the revision probes a workload, that workload's pods are still those of the version before.
    if (extension.trail.isFault && (extension.failingProbe || revision.uid.empty()))
        return RolloutCause::Workload;
    if (pastDeadline)
        return RolloutCause::Deadline;
    if (cluster.age(revision.created ? revision.created : revision.available.since) > Duration(rolloutGrace))
        return extension.error.kind == ControllerErrorKind::Other ? RolloutCause::Error : RolloutCause::Overdue;
    if (!extension.trail.podsKnown && extension.holdsBackSpec
        && (revision.cameBack || extension.ignoredRequests().size() > 1))
        return RolloutCause::Persistent;
    return RolloutCause::None;
}

void assess(const Cluster& cluster, Extension& extension)
{
    if (!extension.collected)
        extension.problems.push_back(
            Message::tr("The data has revisions of ClusterExtension %1, but not the extension: it was not collected, "
                        "or was deleted and left them behind.")
                .arg(extension.ref.name));
    if (extension.deleted) {
        extension.wanted.reset();
        extension.installed.clear();
        return;
    }
    extension.error = errorOf(extension);
    compareWithSpec(cluster, extension);
    followWorkloads(cluster, extension);
    const ExtensionRevision* newest = extension.newestUnfinished();
    if (!newest || newest->isHelm())
        return;
    if (extension.plan && extension.holdsBackSpec)
        extension.plan->explanation = Message::joined(
            {extension.plan->explanation,
             Message::tr("The resolver is not called until %1 has rolled out, and then starts from there.")
                 .arg(extension.rollingOut())});
    for (ExtensionRevision& revision : extension.revisions) {
        if (&revision == extension.blocker() && !revision.cameBack)
            revision.cameBack = traceOfReturn(cluster, extension, revision);
    }
    extension.cause = causeOf(cluster, extension, *newest);
    for (ExtensionRevision& revision : extension.revisions) {
        if (revision.isUnfinished() && extension.cause != RolloutCause::None)
            revision.state = Failing;
    }
}

Message whyNone(const Cluster& cluster)
{
    const auto release = releaseOf(cluster);
    if (cluster.covers(kinds::ClusterExtension) || (release && release < firstWithOlmV1))
        return {};
    if (cluster.coverage(kinds::ClusterExtension) == Coverage::Damaged)
        return Message::tr("The files of the ClusterExtensions are damaged.");
    // The whole group is collected at once, and every cluster with OLM v1 has catalogs.
    if (std::ranges::any_of(cluster.all(kinds::ClusterCatalog), [](const Object* c) { return !c->uid().empty(); })
        && cluster.capturedAt())
        return {};
    return release && release < firstThatGathersOlmV1
        ? Message::tr("A must-gather collects ClusterExtensions only from OpenShift 4.21.")
        : Message::tr("ClusterExtensions were not collected.");
}

} // namespace

std::string_view revisionStateId(RevisionState state)
{
    constexpr std::string_view ids[] = {"installed", "rolling-out", "failing", "archived", "deleted"};
    return ids[std::size_t(state)];
}

Message revisionStateInWords(RevisionState state)
{
    const Message words[] = {Message::tr("Installed"), Message::tr("Rolling out"), Message::tr("Failing"),
                             Message::tr("Archived"), Message::tr("Deleted")};
    return words[std::size_t(state)];
}

const ExtensionRevision* Extension::blocker() const
{
    // A failed Helm release is over: the controller resolves again.
    const auto found = std::ranges::find_if(
        revisions, [](const ExtensionRevision& r) { return r.isHelm() ? r.state == RollingOut : r.isUnfinished(); });
    return found == revisions.end() ? nullptr : &*found;
}

const ExtensionRevision* Extension::newestUnfinished() const
{
    const auto found
        = std::find_if(revisions.rbegin(), revisions.rend(), std::mem_fn(&ExtensionRevision::isUnfinished));
    return found == revisions.rend() ? nullptr : &*found;
}

const ExtensionRevision* Extension::installedRevision() const
{
    const auto found = std::ranges::find(revisions, Installed, &ExtensionRevision::state);
    return found == revisions.end() ? nullptr : &*found;
}

std::vector<std::string> Extension::ignoredRequests() const
{
    std::vector<std::string> requests;
    const std::string rolling = rollingOut();
    const auto version = SemVer::parse(rolling);
    for (const ExtensionMoment& moment : history) {
        const auto range = VersionRange::ofSpec(moment.wanted.value_or(""));
        if (version && moment.rollingOut == rolling && range && !range->contains(*version)
            && std::ranges::count(requests, *moment.wanted) == 0)
            requests.push_back(*moment.wanted);
    }
    return requests;
}

bool Extension::isTroubled() const
{
    return cause != RolloutCause::None || error.isLasting() || (trail.isFault && !blocker());
}

Message Extension::stateInWords() const
{
    if (deleted)
        return Message::tr("Deleted");
    if (isTroubled())
        return isStuck() ? Message::tr("Stuck") : Message::tr("Failing");
    if (error.kind != ControllerErrorKind::None)
        return Message::tr("Retrying");
    if (blocker())
        return Message::tr("Rolling out");
    return installed.empty() ? Message::tr("Not installed") : Message::tr("Installed");
}

Extensions Extensions::build(const Cluster& cluster)
{
    Extensions extensions{replayExtensions(cluster), {}};
    for (Extension& extension : extensions.all)
        assess(cluster, extension);
    if (extensions.all.empty())
        extensions.notCollected = whyNone(cluster);
    return extensions;
}

} // namespace gs
