// The errors that operator-controller reports in a Progressing condition: one rule for each kind.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/rules/extensions/ExtensionRules.h"

namespace gs::olmv1 {

namespace {

using enum ControllerErrorKind;

/// Gives a finding that already has its subject, evidence and chain what is particular to the error.
using Explain = void (*)(const Cluster&, const Extension&, Finding&);

template <ControllerErrorKind kind, Explain explain>
void check(const Cluster& cluster, Report& report)
{
    for (const Extension* extension : livingExtensions(cluster, report)) {
        const ControllerError& error = extension->error;
        if (error.kind != kind)
            continue;
        Finding finding{.subject = error.reporter,
                        .evidence = {Evidence::of(error.condition, error.reporter)},
                        .facts = versionFacts(*extension),
                        .nextStep = Message::tr("Ask for the controller's log: `oc adm inspect "
                                                "ns/openshift-operator-controller`."),
                        .chain = {error.reporter}};
        if (!error.object.empty())
            finding.chain.push_back(error.object);
        explain(cluster, *extension, finding);
        finding.title = std::move(finding.title).arg(extension->ref.name);
        finding.detail
            = Message::joined({finding.detail, Message::tr("The controller reports: \"%1\".").arg(error.headline())});
        report.add(std::move(finding));
    }
}

void explainResolution(const Cluster& cluster, const Extension& extension, Finding& finding)
{
    const ControllerError& error = extension.error;
    finding.title = Message::tr("No bundle can be resolved for ClusterExtension %1");
    finding.evidence.push_back(extension.wantedEvidence);
    if (contains(error.condition.message, "same priority")) {
        finding.remedy = Message::tr("Pick one catalog with spec.source.catalog.selector, or give the catalogs "
                                     "different priorities.");
    } else if (!error.object.empty()) {
        finding.detail = Message::tr("An error from any selected catalog fails the whole resolution.");
        finding.remedy = Message::tr("Repair ClusterCatalog %1, or leave it out with a selector or with "
                                     "availabilityMode Unavailable.")
                             .arg(error.object.name);
        finding.nextStep
            = Message::tr("Ask for `oc adm inspect clustercatalogs; oc adm inspect ns/openshift-catalogd`.");
        finding.suspects = {error.object};
        if (const Object* catalog = cluster.find(error.object))
            finding.evidence.push_back(Evidence::of(conditionOf(*catalog, "Progressing"), error.object));
    } else {
        const auto wanted = SemVer::parse(extension.wanted.value_or(""));
        if (extension.plan && !extension.plan->resolves())
            finding.detail = extension.plan->explanation;
        else if (wanted && wanted < SemVer::parse(extension.installed) && !extension.selfCertified)
            finding.detail = Message::tr("%1 is a downgrade from %2, which the policy CatalogProvided refuses.")
                                 .arg(*extension.wanted)
                                 .arg(extension.installed);
        else
            finding.alternatives = {Message::tr("The package or version is not in the selected catalogs and channels."),
                                    Message::tr("The version is not a direct successor of the installed one."),
                                    Message::tr("The only match is a pre-release, which the range does not name.")};
        finding.remedy = Message::tr("Ask for a version that the catalog offers as a direct successor, one hop at a "
                                     "time. Use upgradeConstraintPolicy SelfCertified only if the vendor agrees.");
        finding.nextStep = extension.plan
            ? Message::tr("Compare the spec with the catalog's upgrade graph.")
            : Message::tr("Add the catalog to the case to see which hops exist: `opm render <catalog image>`.");
    }
}

void explainInstallerAccount(const Cluster& /*cluster*/, const Extension& extension, Finding& finding)
{
    const bool missing = extension.error.object.is(kinds::ServiceAccount)
        || contains(extension.error.condition.message, "missing ServiceAccount");
    finding.title = missing ? Message::tr("The installer service account of ClusterExtension %1 does not exist")
                            : Message::tr("The installer service account of ClusterExtension %1 lacks permissions");
    finding.detail = Message::tr("OLM acts as that account, which needs every right that the bundle uses or grants.");
    finding.remedy = Message::tr("Create the account, or add the rules that the message names. OLM retries by itself.");
    if (!extension.serviceAccount.empty()) {
        finding.chain = {finding.subject,
                         ObjectRef::of(kinds::ServiceAccount, extension.installNamespace, extension.serviceAccount)};
        finding.nextStep = (missing ? Message::tr("Ask for `oc get serviceaccount %2 -n %1`.")
                                    : Message::tr("Ask for `oc auth can-i --list --as system:serviceaccount:%1:%2`."))
                               .arg(extension.installNamespace)
                               .arg(extension.serviceAccount);
    }
}

void explainCrdSafety(const Cluster& /*cluster*/, const Extension& /*extension*/, Finding& finding)
{
    finding.title = Message::tr("The CRD safety check stops the upgrade of ClusterExtension %1");
    finding.detail
        = Message::tr("The new CRD removes or tightens a field, or makes a change that the check does not know.");
    finding.remedy = Message::tr("Review the change with the vendor and back up the custom resources. Only then set "
                                 "spec.install.preflight.crdUpgradeSafety.enforcement to None. Never delete the CRD: "
                                 "that deletes all its custom resources.");
    finding.nextStep = Message::tr("Ask whether any custom resource uses the fields that the message names.");
}

void explainUnsupportedBundle(const Cluster& /*cluster*/, const Extension& /*extension*/, Finding& finding)
{
    finding.title = Message::tr("OLM v1 does not support the bundle of ClusterExtension %1");
    finding.detail = Message::tr("OLM v1 installs only some of the bundles that OLM v0 does.");
    finding.remedy = Message::tr("Install this operator with OLM v0, through a Subscription. If another version of it "
                                 "is installed as an extension, keep to that version.");
    finding.nextStep = Message::tr("Ask the vendor whether a version for OLM v1 exists.");
}

void explainCollision(const Cluster& /*cluster*/, const Extension& extension, Finding& finding)
{
    static const Pattern ownerPattern(R"(Conflicting Owner: *(.*))");
    const ControllerError& error = extension.error;
    const auto owner = ownerPattern.find(error.condition.message);
    const Message object = error.object.empty() ? Message::tr("An object") : Message::verbatim(error.object.display());
    finding.title = Message::tr("ClusterExtension %1 cannot take over an object that already exists");
    if (owner && contains(leftBytes((*owner)[1], 5), "nil")) {
        finding.detail = Message::tr("%1 has no controller, as after the deletion of the revision that had it. A "
                                     "revision takes objects over only from an earlier revision.")
                             .arg(object);
        finding.remedy = Message::joined({Message::tr("Back up the custom resources, and ask the OLM maintainers how "
                                                      "to hand the objects over. Leave the objects in place."),
                                          warningAgainstDeleting()});
    } else {
        finding.detail
            = Message::tr("%1 belongs to another extension, an OLM v0 install or another controller.").arg(object);
        finding.remedy
            = Message::tr("Find the owner, and remove the newer, duplicate extension if it has never been "
                          "installed. Do not delete the object: a CRD takes all its custom resources with it.");
    }
    finding.nextStep = Message::tr("Ask for the object's owner references and labels.");
    finding.facts.push_back(textFact("owner", owner ? (*owner)[1] : ""));
}

void explainSecretMissing(const Cluster& /*cluster*/, const Extension& /*extension*/, Finding& finding)
{
    finding.title = Message::tr("The Secret with the manifests of ClusterExtension %1 is gone");
    finding.detail = Message::tr("A ClusterObjectSet that comes back after a deletion can refer to a Secret that was "
                                 "removed with its predecessor.");
    finding.remedy = Message::joined(
        {Message::tr("Restore the Secret from a backup, or ask the OLM maintainers."), warningAgainstDeleting()});
}

void explainDeadline(const Cluster& /*cluster*/, const Extension& extension, Finding& finding)
{
    finding.title = Message::tr("The rollout of ClusterExtension %1 has passed its progress deadline");
    finding.detail = Message::tr("The deadline changes a condition and nothing more: there is no rollback and no new "
                                 "resolution.");
    finding.since = extension.error.condition.since;
    finding.remedy
        = Message::joined({Message::tr("Mend what stops the revision. It can still succeed after the deadline."),
                           warningAgainstDeleting()});
    if (!extension.trail.workload.empty())
        finding.suspects = {extension.trail.workload};
}

void explainOther(const Cluster& cluster, const Extension& extension, Finding& finding)
{
    // Progressing stays True from success to retry, so its time says nothing of how long the error has lasted.
    const ExtensionRevision* unfinished = extension.newestUnfinished();
    const bool young
        = (unfinished && !unfinished->isHelm()) || cluster.age(extension.created).value_or(rolloutGrace) < rolloutGrace;
    const bool lasting = extension.error.isLasting() || extension.cause == RolloutCause::Error;
    finding.severity = young && !lasting ? Severity::Info : Severity::Warning;
    finding.title = lasting ? Message::tr("An error blocks ClusterExtension %1")
                            : Message::tr("ClusterExtension %1 is retrying after an error");
    finding.remedy = Message::tr("Correct what the message names, such as the configuration or access to the bundle's "
                                 "image. The controller goes on by itself.");
}

} // namespace

std::vector<Rule> controllerErrorRules()
{
    const Message needs = needsExtensions();
    return {{"extension-resolution-failed", Message::tr("A ClusterExtension's version cannot be resolved"), needs,
             check<Resolution, explainResolution>},
            {"extension-installer-account",
             Message::tr("A ClusterExtension's service account is missing or lacks rights"), needs,
             check<InstallerAccount, explainInstallerAccount>},
            {"extension-crd-unsafe", Message::tr("The CRD safety check refuses a ClusterExtension's upgrade"), needs,
             check<CrdSafety, explainCrdSafety>},
            {"extension-bundle-unsupported", Message::tr("A bundle uses what OLM v1 does not support"), needs,
             check<UnsupportedBundle, explainUnsupportedBundle>},
            {"extension-object-collision", Message::tr("An object of a ClusterExtension exists and is not its own"),
             needs, check<Collision, explainCollision>},
            {"extension-secret-missing", Message::tr("The Secret that holds a revision's manifests is gone"), needs,
             check<SecretMissing, explainSecretMissing>},
            {"extension-deadline-exceeded", Message::tr("A revision has passed its progress deadline"), needs,
             check<Deadline, explainDeadline>},
            {"extension-controller-error", Message::tr("A ClusterExtension reports an error of no known kind"), needs,
             check<Other, explainOther>, Insight::Symptom}};
}

} // namespace gs::olmv1
