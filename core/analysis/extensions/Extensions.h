#pragma once

#include "core/analysis/catalog/UpgradePlan.h"
#include "core/analysis/extensions/ControllerError.h"
#include "core/analysis/extensions/WorkloadTrail.h"

namespace gs {

enum class RevisionState : std::uint8_t { Installed, RollingOut, Failing, Archived, Deleted };

/// "installed", "rolling-out", "failing", "archived" or "deleted".
std::string_view revisionStateId(RevisionState state);
Message revisionStateInWords(RevisionState state);

/// A ClusterExtensionRevision, ClusterObjectSet or Helm release, from its creation to its deletion. Names and numbers
/// are used again, so one name can stand for several of these.
struct ExtensionRevision {
    std::size_t serial = 0; ///< Counts an extension's revisions in the order in which the data first shows them.
    ObjectRef ref;
    std::string uid;
    std::optional<std::int64_t> number;
    std::string version; ///< Of the bundle; empty if it is not known.
    bool versionInferred = false; ///< Nothing states the version. It is what the spec asked for at the time.
    RevisionState state = RevisionState::RollingOut;
    std::optional<Time> created;
    std::string helmStatus; ///< Empty unless it is a Helm release.
    std::optional<bool> succeeded;
    Condition progressing;
    Condition available;
    Evidence identity;
    std::optional<Evidence> deletion;
    /// Set if it replaced a deleted revision of the same version.
    std::optional<Evidence> cameBack;

    DocumentPtr body; ///< The newest sighting that has its phases.
    DocumentPtr conditionsDocument; ///< Keeps the conditions alive.

    bool isHelm() const { return !helmStatus.empty(); }
    bool isUnfinished() const { return state == RevisionState::RollingOut || state == RevisionState::Failing; }
};

/// An extension at one point of its history.
struct ExtensionMoment {
    std::optional<Time> time;
    Evidence evidence;
    bool exists = true;
    std::optional<std::string> wanted;
    std::vector<std::string> channels;
    bool selfCertified = false;
    std::string installed;
    std::string rollingOut;
    ControllerErrorKind error = ControllerErrorKind::None;
    std::vector<RevisionState> states; ///< By serial, of the revisions seen so far.
    Message change; ///< What differs from the moment before.
};

/// Why a revision is taken to be failing rather than on its way.
enum class RolloutCause : std::uint8_t {
    None,
    Workload, ///< Its pod or Deployment has a fault that will not mend itself.
    Error, ///< The controller reports an error that will not mend itself.
    Deadline,
    Overdue,
    /// Its pods are not in the data, but it has outlasted a deletion or several edits of the spec.
    Persistent,
};

struct Extension {
    ObjectRef ref;
    std::string uid;
    bool collected = false; ///< False if only its revisions are in the data.
    bool deleted = false;
    std::optional<Time> created;
    std::string package;
    std::string installNamespace;
    std::string serviceAccount;
    /// The spec's version or range as written: empty if it has none, and nothing if the spec was not seen.
    std::optional<std::string> wanted;
    std::vector<std::string> channels;
    bool selfCertified = false;
    Value selector;
    std::string installed;
    std::string installedBundle;
    Condition installedCondition;
    Condition progressing;
    Condition available;
    Evidence identity;
    Evidence wantedEvidence;
    DocumentPtr selectorDocument;
    DocumentPtr conditionsDocument;

    std::vector<ExtensionRevision> revisions; ///< Oldest first.
    /// Oldest first, ending with the present. It has one entry if the data shows only one state.
    std::vector<ExtensionMoment> history;
    std::vector<Message> problems;

    ControllerError error;
    Condition failingProbe;
    /// Of the failing probe, or else of the extension's least healthy Deployment.
    WorkloadTrail trail;
    RolloutCause cause = RolloutCause::None;
    /// A rollout is under way, and the spec would now resolve to something else.
    bool holdsBackSpec = false;
    std::string heldBackVersion; ///< A newer version within the wanted range, if the catalog shows one.
    std::optional<UpgradePlan> plan; ///< If the case has a catalog with the package.

    /// The oldest unfinished revision, from which the controller takes its bundle instead of resolving the spec.
    const ExtensionRevision* blocker() const;
    /// The newest unfinished revision, which is the one being worked on.
    const ExtensionRevision* newestUnfinished() const;
    const ExtensionRevision* installedRevision() const;
    std::string rollingOut() const { return blocker() ? blocker()->version : std::string(); }
    /// What the spec has asked for, and not got, while this version was rolling out.
    std::vector<std::string> ignoredRequests() const;
    bool usesHelm() const { return !revisions.empty() && revisions.back().isHelm(); }
    bool isStuck() const { return holdsBackSpec && cause != RolloutCause::None; }
    /// "Stuck", "Rolling out" and so on.
    Message stateInWords() const;
    /// Whether something is wrong that will not mend itself.
    bool isTroubled() const;
};

/// The OLM v1 extensions of a cluster, by name. Get it with Cluster::derived().
struct Extensions {
    std::vector<Extension> all;
    /// Why there are none, if that is for lack of data.
    Message notCollected;

    static Extensions build(const Cluster& cluster);
};

/// Collects the OLM v1 kinds on any release that has them.
constexpr std::string_view collectExtensionsCommand
    = "oc adm inspect \"$(oc api-resources --api-group=olm.operatorframework.io -o name | paste -sd, -)\"; "
      "oc adm inspect ns/openshift-operator-controller";

} // namespace gs
