// What the state of the cluster adds to the errors that operator-controller reports in a Progressing condition.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/rules/extensions/ExtensionRules.h"
#include "core/rules/signatures/KnownWords.h"

namespace gs::olmv1 {

namespace {

using enum ControllerErrorKind;

/// Gives a finding that already has its subject, evidence and chain what is particular to the error.
using Explain = void (*)(const Cluster&, const Extension&, Finding&);

template <Explain explain, ControllerErrorKind... wanted>
void check(const Cluster& cluster, Report& report)
{
    for (const Extension* extension : livingExtensions(cluster, report)) {
        const ControllerError& error = extension->error;
        if (((error.kind != wanted) && ...))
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
        finding.detail
            = Message::joined({finding.detail, Message::tr("The controller reports: \"%1\".").arg(error.headline())});
        report.add(std::move(finding));
    }
}

bool takeWords(const Cluster& cluster, const Extension& extension, Finding& finding,
               std::initializer_list<std::string_view> rules)
{
    return takeKnownWords(cluster, finding, extension.error.condition.message, rules,
                          {{"extension", extension.ref.name}});
}

void explainResolution(const Cluster& cluster, const Extension& extension, Finding& finding)
{
    const ControllerError& error = extension.error;
    takeWords(cluster, extension, finding, {"extension-resolution-failed"});
    finding.evidence.push_back(extension.wantedEvidence);
    if (const Object* catalog = cluster.find(error.object))
        finding.evidence.push_back(Evidence::of(conditionOf(*catalog, "Progressing"), error.object));
    if (finding.signature != "extension-no-bundle")
        return;
    const auto wanted = SemVer::parse(extension.wanted.value_or(""));
    if (extension.plan && !extension.plan->resolves())
        finding.detail = extension.plan->explanation;
    else if (wanted && wanted < SemVer::parse(extension.installed) && !extension.selfCertified)
        finding.detail = Message::tr("%1 is a downgrade from %2, which the policy CatalogProvided refuses.")
                             .arg(*extension.wanted)
                             .arg(extension.installed);
    if (!finding.detail.empty())
        finding.alternatives.clear();
    if (extension.plan)
        finding.nextStep = Message::tr("Compare the spec with the catalog's upgrade graph.");
}

void explainInstallerAccount(const Cluster& cluster, const Extension& extension, Finding& finding)
{
    // Where the API server's own refusal is all that is said, it stands for the controller's usual words.
    const std::string_view message = extension.error.condition.message;
    static const Pattern notFound(R"re(service ?accounts? "[^"]+" not found)re");
    const bool missing = extension.error.object.is(kinds::ServiceAccount) || contains(message, "missing ServiceAccount")
        || notFound.matches(message);
    takeKnownWords(cluster, finding, missing ? "due to missing ServiceAccount" : "pre-authorization failed",
                   {"extension-installer-account"}, {{"extension", extension.ref.name}});
    const ObjectRef inSpec = ObjectRef::of(kinds::ServiceAccount, extension.installNamespace, extension.serviceAccount);
    // Newer releases ignore spec.serviceAccount, so the refusal is the better witness of who acts.
    static const Pattern user(R"re([Uu]ser \\?"system:serviceaccount:([^:"]+):([^"\\]+))re");
    const auto refused = user.find(message);
    const ObjectRef account = refused ? ObjectRef::of(kinds::ServiceAccount, (*refused)[1], (*refused)[2]) : inSpec;
    if (account.name.empty())
        return;
    finding.chain = {finding.subject, account};
    finding.nextStep = (missing ? Message::tr("Ask for `oc get serviceaccount %2 -n %1`.")
                                : Message::tr("Ask for `oc auth can-i --list --as system:serviceaccount:%1:%2`."))
                           .arg(account.ns)
                           .arg(account.name);
    if (account != inSpec && account.name.starts_with("operator-controller")) {
        finding.title = Message::tr("OLM's own account %1 lacks rights for ClusterExtension %2")
                            .arg(account.qualifiedName())
                            .arg(extension.ref.name);
        finding.detail = Message::tr(
            "The request was made as operator-controller itself, so rights given to spec.serviceAccount do not help. Newer releases ignore that field.");
        finding.remedy = Message::tr("Restore the ClusterRoleBinding of that account. OLM retries by itself.");
        finding.insight = Insight::Computed;
    }
}

void explainCollision(const Cluster& cluster, const Extension& extension, Finding& finding)
{
    static const Pattern ownerPattern(R"(Conflicting Owner: *(.*))");
    const ControllerError& error = extension.error;
    takeKnownWords(cluster, finding, concat("ObjectCollisions: ", error.condition.message),
                   {"extension-object-collision"},
                   {{"extension", extension.ref.name}, {"object", error.object.empty() ? "" : error.object.display()}});
    const auto owner = ownerPattern.find(error.condition.message);
    finding.facts.push_back(textFact("owner", owner ? (*owner)[1] : ""));
}

void explainDeadline(const Cluster& /*cluster*/, const Extension& extension, Finding& finding)
{
    finding.title
        = Message::tr("The rollout of ClusterExtension %1 has passed its progress deadline").arg(extension.ref.name);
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
    if (takeWords(cluster, extension, finding,
                  {"extension-crd-unsafe", "extension-bundle-unsupported", "extension-secret-missing"}))
        return;
    // Progressing stays True from success to retry, so its time says nothing of how long the error has lasted.
    const ExtensionRevision* unfinished = extension.newestUnfinished();
    const bool young
        = (unfinished && !unfinished->isHelm()) || cluster.age(extension.created).value_or(rolloutGrace) < rolloutGrace;
    const bool lasting = extension.error.isLasting() || extension.cause == RolloutCause::Error;
    finding.severity = young && !lasting ? Severity::Info : Severity::Warning;
    finding.title = (lasting ? Message::tr("An error blocks ClusterExtension %1")
                             : Message::tr("ClusterExtension %1 is retrying after an error"))
                        .arg(extension.ref.name);
    finding.remedy = Message::tr("Correct what the message names, such as the configuration or access to the bundle's "
                                 "image. The controller goes on by itself.");
}

} // namespace

std::vector<Rule> controllerErrorRules()
{
    const Message needs = needsExtensions();
    return {{"extension-resolution-failed", Message::tr("A ClusterExtension's version cannot be resolved"), needs,
             check<explainResolution, Resolution>},
            {"extension-installer-account",
             Message::tr("A ClusterExtension's service account is missing or lacks rights"), needs,
             check<explainInstallerAccount, InstallerAccount>},
            {"extension-object-collision", Message::tr("An object of a ClusterExtension exists and is not its own"),
             needs, check<explainCollision, Collision>},
            {"extension-deadline-exceeded", Message::tr("A revision has passed its progress deadline"), needs,
             check<explainDeadline, Deadline>},
            {"extension-controller-error", Message::tr("A ClusterExtension reports an error of no known kind"), needs,
             check<explainOther, CrdSafety, UnsupportedBundle, SecretMissing, Other>, Insight::Symptom}};
}

} // namespace gs::olmv1
