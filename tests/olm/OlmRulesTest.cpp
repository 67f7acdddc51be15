#include "core/analysis/resolution/Constraints.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

/// A namespace "apps" in a gather that collected OLM's objects.
struct OlmGather : GatherBuilder {
    OlmGather() { add("OperatorGroup", "global-operators", "", "openshift-operators"); }

    OlmGather& add(std::string_view kind, std::string_view name, std::string_view rest, std::string_view ns = "apps",
                   Duration age = 3h)
    {
        object(fill(
            "{apiVersion: operators.coreos.com/v1alpha1, kind: $kind, metadata: {name: $name, namespace: $ns, creationTimestamp: '$time'}, $rest}",
            {{"kind", kind}, {"name", name}, {"ns", ns}, {"time", ago(age)}, {"rest", rest}}));
        return *this;
    }
    OlmGather& group(std::string_view name = "apps")
    {
        return add("OperatorGroup", name, "status: {namespaces: [apps]}");
    }
    OlmGather& csv(std::string_view phase, std::string_view reason, std::string_view message = "x", Duration age = 1h,
                   std::string_view ns = "apps")
    {
        return add(
            "ClusterServiceVersion", "kiln.v2",
            fill(
                "spec: {install: {spec: {deployments: [{name: kiln}]}}}, status: {phase: $phase, reason: $reason, message: '$message', lastTransitionTime: '$time'}",
                {{"phase", phase}, {"reason", reason}, {"message", message}, {"time", ago(age)}}),
            ns);
    }
    OlmGather& subscription(std::string_view name, std::string_view type, std::string_view reason,
                            std::string_view message, std::string_view status = "True",
                            std::string_view approval = "Automatic", std::string_view installed = "kiln.v1")
    {
        return add(
            "Subscription", name,
            fill(
                "spec: {source: shelf, sourceNamespace: market, installPlanApproval: $approval}, status: {currentCSV: kiln.v2, installedCSV: $installed, "
                "installPlanRef: {name: install-a}, conditions: [{type: $type, status: '$status', reason: $reason, message: '$message'}]}",
                {{"type", type},
                 {"status", status},
                 {"reason", reason},
                 {"message", message},
                 {"approval", approval},
                 {"installed", installed}}));
    }
    OlmGather& unresolved(std::string_view message, std::string_view name = "kiln")
    {
        return subscription(name, "ResolutionFailed", "ConstraintsNotSatisfiable", message);
    }
    OlmGather& failedPlan(std::string_view message, std::string_view name = "install-a")
    {
        subscription("kiln", "InstallPlanFailed", "InstallComponentFailed", "");
        return add(
            "InstallPlan", name,
            fill(
                "spec: {clusterServiceVersionNames: [kiln.v2]}, status: {phase: Failed, conditions: [{type: Installed, status: 'False', message: '$m'}]}",
                {{"m", message}}));
    }
    OlmGather& catalog(std::string_view state, Duration age = 3h)
    {
        return add("CatalogSource", "shelf", concat("status: {connectionState: {lastObservedState: ", state, "}}"),
                   "market", age);
    }
};

struct OlmCase {
    std::string rule;
    GatherBuilder fault;
    std::string title;
    GatherBuilder lookAlike;
};

GatherBuilder blockingOperator(bool refused)
{
    GatherBuilder gather;
    gather.object(
        R"({apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: operator-lifecycle-manager}, status: {conditions: [{type: Upgradeable, status: "False",
        reason: IncompatibleOperatorsInstalled, message: "ClusterServiceVersions blocking cluster upgrade: apps/kiln.v2 is incompatible with OpenShift minor versions greater than 4.16"}]}})");
    gather.object(concat(
        "{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {desiredUpdate: {version: 4.17.1}}, status: {conditions: [",
        refused
            ? R"({type: ReleaseAccepted, status: "False", reason: PreconditionChecks, message: 'Preconditions failed for payload loaded version="4.17.1": Precondition "ClusterVersionUpgradeable" failed because of "IncompatibleOperatorsInstalled": Cluster operator operator-lifecycle-manager should not be upgraded between minor versions'})"
            : "",
        "]}}"));
    return gather;
}

std::vector<OlmCase> olmCases()
{
    const std::string orphan
        = "constraints not satisfiable: @existing/apps//kiln.v0 and shelf/market/stable/kiln.v2 originate from package kiln, subscription kiln requires "
          "shelf/market/stable/kiln.v2, subscription kiln exists, clusterserviceversion kiln.v0 exists and is not referenced by a subscription";
    const std::string missing
        = "constraints not satisfiable: no operators found in channel fast of package kiln in the catalog referenced by subscription kiln, subscription kiln exists";
    const std::string unreadable = "error using catalogsource market/shelf: failed to list bundles: rpc error";
    const std::string stored
        = R"(risk of data loss updating "pots.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD)";
    const std::string schema
        = R"(error validating existing CRs against new CRD''s schema for "pots.example.com": spec.size: Required value)";
    const std::string unpack
        = "bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline";
    const std::string selector
        = R"(install strategy failed: Deployment.apps "kiln" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable)";
    const std::string noCatalog = "targeted catalogsource market/shelf missing";
    const auto base = [] { return OlmGather().group(); };
    return {
        {"olm-orphaned-csv", base().unresolved(orphan).unresolved(orphan, "neighbour"),
         "CSV kiln.v0 belongs to no Subscription", base().unresolved(replaced(orphan, "kiln.v0", "kiln.v1"))},
        {"olm-not-in-catalog", base().unresolved(missing, "a-neighbour").unresolved(missing),
         "Subscription apps/kiln asks", base().subscription("kiln", "ResolutionFailed", "x", missing, "False")},
        {"olm-resolution-failed", base().unresolved(unreadable), "cannot read catalog market/shelf",
         base().unresolved(unreadable).catalog("READY")},
        {"olm-catalog-unreachable", base().catalog("TRANSIENT_FAILURE"), "catalog market/shelf",
         base().catalog("TRANSIENT_FAILURE", 1min)},
        {"olm-catalog-missing",
         base().subscription("kiln", "CatalogSourcesUnhealthy", "x", noCatalog, "True", "Automatic", "''"),
         "cannot find catalog market/shelf", base().subscription("kiln", "CatalogSourcesUnhealthy", "x", noCatalog)},
        {"olm-bundle-unpack-failed", base().subscription("kiln", "BundleUnpackFailed", "BundleUnpackFailed", unpack),
         "could not unpack", base().subscription("kiln", "BundleUnpacking", "UnpackingInProgress", "")},
        {"olm-crd-drops-stored-version", base().failedPlan(stored), "CRD pots.example.com drops",
         base().failedPlan(stored, "install-superseded")},
        {"olm-crd-rejects-objects", base().failedPlan(schema), "schema of CRD pots.example.com",
         base().failedPlan(schema).csv("Succeeded", "InstallSucceeded")},
        {"olm-install-plan-failed",
         base().failedPlan(R"(error creating role kiln: Role.rbac.authorization.k8s.io "kiln" is invalid)"),
         "refused Role kiln", base().failedPlan("x", "install-superseded")},
        {"olm-no-operator-group", OlmGather().add("Subscription", "kiln", "spec: {}"), "apps has no OperatorGroup",
         OlmGather().add("Subscription", "kiln", "spec: {}", "apps", 10s)},
        {"olm-several-operator-groups", base().group("second").csv("Failed", "TooManyOperatorGroups"),
         "more than one OperatorGroup", base().csv("Failed", "TooManyOperatorGroups")},
        {"olm-install-mode-unsupported", base().csv("Failed", "UnsupportedOperatorGroup"),
         "apps/kiln.v2 does not support", base().csv("Succeeded", "InstallSucceeded")},
        {"olm-api-provided-twice", base().csv("Failed", "InterOperatorGroupOwnerConflict"),
         "another install already provides", base().csv("Failed", "Copied")},
        {"olm-requirements-not-met", base().csv("Pending", "RequirementsNotMet"), "something that it requires",
         base().csv("Pending", "RequirementsNotMet", "x", 20s)},
        {"olm-selector-immutable", base().csv("Failed", "InstallComponentFailed", selector),
         "selector of Deployment apps/kiln", base().csv("Replacing", "BeingReplaced")},
        {"olm-install-unhealthy",
         base().csv("Installing", "InstallWaiting").csv("Installing", "Copied", "x", 1h, "other"),
         "does not become healthy", base().csv("Failed", "ComponentUnhealthy", "x", 5s)},
        {"olm-csv-not-installed", base().csv("Failed", "InvalidWebhookDescription"), "apps/kiln.v2 has failed",
         base().csv("Pending", "OperatorConditionNotUpgradeable")},
        {"olm-waiting-for-approval",
         base()
             .subscription("kiln", "InstallPlanPending", "RequiresApproval", "")
             .subscription("other", "InstallPlanPending", "RequiresApproval", "", "True", "Manual"),
         "apps/kiln is Automatic",
         base().subscription("kiln", "InstallPlanPending", "RequiresApproval", "", "True", "Manual")},
        {"olm-blocks-cluster-update", blockingOperator(true), "blocked by apps/kiln.v2", blockingOperator(false)},
    };
}

TEST(OlmRules, EachFindsItsFaultOnceAndNeitherItsLookAlikeNorMissingData)
{
    const SnapshotPtr withoutOlm
        = GatherBuilder().object("{apiVersion: v1, kind: Node, metadata: {name: a}}").snapshot();
    const std::vector<OlmCase> cases = olmCases();
    for (const Rule& rule : olmRules()) {
        EXPECT_NE(std::ranges::find(cases, rule.id, &OlmCase::rule), cases.end()) << rule.id;
        EXPECT_EQ(runRule(rule.id, withoutOlm).outcome, Outcome::CannotTell) << rule.id;
    }
    for (const OlmCase& each : cases) {
        SCOPED_TRACE(each.rule);
        const RuleResult found = runRule(each.rule, each.fault.snapshot());
        ASSERT_EQ(found.findings.size(), 1U);
        EXPECT_EQ(found.findings[0].severity, Severity::Warning);
        EXPECT_THAT(found.findings[0].title.english(), HasSubstr(each.title));
        EXPECT_THAT(found.findings[0].evidence, Not(IsEmpty()));
        EXPECT_EQ(found.snapshot->clusters()[0].derived<Diagnosis>().findings.at(0).rule, each.rule);
        EXPECT_THAT(alarmsIn(*each.lookAlike.snapshot()), IsEmpty());
    }
}

TEST(OlmRules, FoldsBlockedNamespacesUnderTheCatalogThatBlocksThem)
{
    const SnapshotPtr snapshot
        = OlmGather()
              .group()
              .catalog("TRANSIENT_FAILURE")
              .unresolved("failed to populate resolver cache from source shelf/market: unavailable")
              .snapshot();
    const std::vector<Finding>& findings = snapshot->clusters()[0].derived<Diagnosis>().findings;
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_THAT(findings[0].chain,
                ElementsAre(ObjectRef::of(kinds::Subscription, "apps", "kiln"),
                            ObjectRef::of(kinds::CatalogSource, "market", "shelf")));
}

TEST(OlmRules, AdvisesDeletingOnlyACsvThatWouldComeBack)
{
    const std::string unreferenced
        = "constraints not satisfiable: clusterserviceversion kiln.v1 exists and is not referenced by a subscription, ";
    const auto gather
        = [&](const std::string& clauses, std::string_view installed, std::string_view status = "phase: Succeeded") {
              OlmGather made;
              made.group().add("ClusterServiceVersion", "kiln.v1", concat("status: {", status, "}"));
              return made.subscription("sub", "ResolutionFailed", "x", unreferenced + clauses, "True", "Automatic",
                                       installed);
          };
    const auto causeIn = [](const OlmGather& made, std::string_view rule) {
        const SnapshotPtr snapshot = made.snapshot();
        const auto& findings = snapshot->clusters()[0].derived<Diagnosis>().findings;
        EXPECT_EQ(findings.size(), 1U);
        EXPECT_EQ(findings.at(0).rule, rule);
        return Message::joined({findings.at(0).title, findings.at(0).remedy}).english();
    };
    EXPECT_THAT(causeIn(gather("subscription sub requires shelf/market/stable/kiln.v2", "''"), "olm-orphaned-csv"),
                HasSubstr("oc delete csv kiln.v1 -n apps"));
    EXPECT_THAT(
        causeIn(
            gather(
                "subscription sub requires shelf/market/stable/oven.v2, @existing/apps//kiln.v1 and shelf/market/stable/oven.v2 provide Pot (example.com/v1)",
                "''"),
            "olm-orphaned-csv"),
        Not(HasSubstr("oc delete")));
    EXPECT_THAT(
        causeIn(
            gather(
                "bundle kiln.v1 requires an operator providing an API with group: example.com, version: v1, kind: Lid",
                "oven.v1"),
            "olm-resolution-failed"),
        testing::AllOf(HasSubstr("kiln.v1 needs an operator that provides Lid"), Not(HasSubstr("oc delete"))));

    const auto updatingFor = [&](Duration age) {
        return gather("subscription sub requires @existing/apps//kiln.v2", "kiln.v2",
                      "phase: Replacing, message: 'being replaced by csv: kiln.v2'")
            .csv("Pending", "RequirementsNotMet", "x", age);
    };
    EXPECT_THAT(causeIn(updatingFor(1h), "olm-requirements-not-met"), Not(HasSubstr("oc delete")));
    EXPECT_THAT(alarmsIn(*updatingFor(20s).snapshot()), IsEmpty());
}

TEST(OlmRules, PutsConstraintsIntoPlainSentencesWhateverTheirOrder)
{
    std::vector<std::string> clauses{
        "a/m/s/k.v1, a/m/s/k.v2 and @existing/apps//j.v1 provide Pot (example.com/v1)",
        "bundle k.v2 requires an operator providing an API with group: example.com, version: v1, kind: Lid",
        "subscription k exists", "subscription k requires at least one of a/m/s/k.v3, a/m/s/k.v2 or a/m/s/k.v1"};
    do {
        EXPECT_EQ(
            constraintsInWords(parseConstraints("constraints not satisfiable: " + join(clauses, ", "))).english(),
            "Subscription k needs one of k.v1, k.v2, k.v3. Only one of j.v1 (installed), k.v1, k.v2 can be installed, because each provides "
            "Pot (example.com/v1). k.v2 needs another operator that provides Lid (example.com/v1).")
            << join(clauses, ", ");
    } while (std::ranges::next_permutation(clauses).found);
}

/// The one cause in the case.
std::string titleIn(const GatherBuilder& gather)
{
    const SnapshotPtr snapshot = gather.snapshot();
    const std::vector<Finding>& findings = snapshot->clusters()[0].derived<Diagnosis>().findings;
    EXPECT_EQ(findings.size(), 1U);
    return findings.empty() ? "" : findings[0].title.english();
}

TEST(OlmRules, TheTitleSaysWhatKindOfConflictItIs)
{
    const auto titleFor = [](std::string_view clauses) {
        return titleIn(OlmGather().group().unresolved(concat("constraints not satisfiable: ", clauses)));
    };
    const std::string needs
        = "subscription kiln exists, bundle k.v2 requires an operator with package: lid and with version in range: >=2.0.0";
    EXPECT_THAT(titleFor(needs), HasSubstr("k.v2 needs an operator that provides lid"));
    EXPECT_THAT(titleFor(needs + ", a/m/s/lid.v2 and @existing/apps//lid.v1 originate from package lid"),
                HasSubstr("two different versions of package lid"));
    EXPECT_THAT(titleFor("a/m/s/k.v1 and b/m/s/j.v1 provide Pot (example.com/v1)"), HasSubstr("both provide Pot"));
}

TEST(OlmRules, ShortensALongListOfVersions)
{
    std::string message = "constraints not satisfiable: subscription k requires at least one of ";
    for (int minor = 12; minor > 1; --minor)
        message += concat("a/m/s/k.v1.", std::to_string(minor), ".0", minor > 2 ? ", " : " or a/m/s/k.v1.1.0");
    EXPECT_EQ(constraintsInWords(parseConstraints(message)).english(),
              "Subscription k needs one of k.v1.1.0, k.v1.2.0, k.v1.3.0, …, k.v1.12.0.");
}

TEST(OlmRules, WhatIsOverOrStillStartingIsNoAlarm)
{
    const auto alarms = [](const GatherBuilder& gather) { return alarmsIn(*gather.snapshot()); };
    const auto starting = [] { return OlmGather().group().catalog("TRANSIENT_FAILURE", 1min); };
    EXPECT_THAT(alarms(starting().unresolved("error using catalogsource market/shelf: unavailable")), IsEmpty());
    EXPECT_THAT(
        alarms(starting().unresolved(
            "constraints not satisfiable: no operators found from catalog shelf in namespace market referenced by subscription kiln")),
        IsEmpty());
    EXPECT_THAT(alarms(OlmGather()
                           .group()
                           .subscription("kiln", "InstallPlanPending", "RequiresApproval", "")
                           .add("InstallPlan", "install-a", "spec: {approved: true}")),
                IsEmpty());
    EXPECT_THAT(
        alarms(
            OlmGather()
                .group()
                .csv("Succeeded", "InstallSucceeded")
                .unresolved(
                    "constraints not satisfiable: clusterserviceversion kiln.v0 exists and is not referenced by a subscription")),
        IsEmpty());
}

TEST(OlmRules, FindsFaultsThatShowOnlyIndirectly)
{
    EXPECT_THAT(titleIn(OlmGather().group().group("second").add("Subscription", "kiln", "spec: {}")),
                HasSubstr("more than one OperatorGroup"));
    EXPECT_THAT(titleIn(OlmGather().add("CatalogSource", "shelf",
                                        "status: {reason: RegistryServerError, message: violates PodSecurity}")),
                HasSubstr("cannot start the pod of catalog apps/shelf"));
    EXPECT_THAT(titleIn(OlmGather().group().subscription("kiln", "InstallPlanFailed", "InstallComponentFailed",
                                                         R"(risk of data loss updating "pots.example.com": x)")),
                HasSubstr("apps/install-a failed because the new CRD pots.example.com drops"));
    EXPECT_THAT(
        titleIn(OlmGather().group().add(
            "ClusterServiceVersion", "kiln.v2",
            R"(status: {phase: Pending, reason: NeedsReinstall, conditions: [{phase: Failed, message: 'Deployment.apps "kiln" is invalid: spec.selector: field is immutable'}, {phase: Pending}]})")),
        HasSubstr("selector of Deployment apps/kiln"));
    EXPECT_THAT(titleIn(OlmGather().group().subscription("kiln", "InstallPlanPending", "RequiresApproval", "")),
                testing::EndsWith("its InstallPlan waits for approval"));
    EXPECT_THAT(
        titleIn(GatherBuilder().object(
            R"({apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: olm}, status: {conditions: [{type: Upgradeable,
        status: "False", reason: InstalledOLMOperators_IncompatibleOperatorsInstalled, message: 'bundle "kiln.v2" for ClusterExtension "kiln".'}]}})")),
        HasSubstr("blocked by kiln"));
}

TEST(OlmRules, TracesTheRealAzureOperatorsOnce)
{
    REQUIRE_DATA();
    const SnapshotPtr snapshot = realCase(azureGather);
    const Finding& top = snapshot->clusters()[0].derived<Diagnosis>().findings.at(0);
    EXPECT_EQ(top.subject.name, "install-bfnbn");
    EXPECT_EQ(top.chain.front(),
              ObjectRef::of(kinds::ClusterServiceVersion, "cfe-test-namespace", "image-caching-operator.v0.0.1"));
    EXPECT_EQ(top.chain.back().kind, "Role");
    EXPECT_THAT(quotedEvidence(*snapshot, top), HasSubstr("metadata.ownerReferences.apiVersion"));
    EXPECT_EQ(findingsOf(*snapshot, "olm-requirements-not-met").size(), 1U);

    const auto waiting = findingsOf(*snapshot, "olm-install-unhealthy");
    ASSERT_EQ(waiting.size(), 1U);
    EXPECT_EQ(waiting[0]->subject.name, "projectrequestlimits.v0.0.1");
    EXPECT_THAT(waiting[0]->nextStep.english(),
                HasSubstr("pods were not collected. Ask for `oc adm inspect ns/cfe-test-namespace`"));
}

} // namespace
} // namespace gs::test
