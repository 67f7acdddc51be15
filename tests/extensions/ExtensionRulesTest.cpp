#include "core/base/JsonWriter.h"
#include "core/document/DocumentText.h"
#include "core/sample/SampleCase.h"
#include "core/sample/extensions/ExtensionSample.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

using sample::ExtensionRollout;

SnapshotPtr gatherWith(const ExtensionRollout& rollout)
{
    GatherBuilder gather;
    rollout.addTo(gather);
    return gather.snapshot();
}

/// The rules about extensions that raise an alarm.
std::vector<std::string> alarmsAboutExtensions(const SnapshotPtr& snapshot)
{
    std::vector<std::string> rules;
    for (const std::string& alarm : alarmsIn(*snapshot)) {
        if (alarm.starts_with("extension-"))
            rules.emplace_back(before(alarm, ":"));
    }
    return rules;
}

std::vector<std::string> kindsInChain(const Finding& finding)
{
    std::vector<std::string> kinds;
    std::ranges::transform(finding.chain, std::back_inserter(kinds), &ObjectRef::kind);
    return kinds;
}

std::string factOf(const Finding& finding, std::string_view name)
{
    const auto* text = std::get_if<std::string>(&finding.fact(name));
    return text ? *text : "unknown";
}

TEST(ExtensionRules, TheSampleIsStuckOnItsPodsImage)
{
    const auto snapshot = sampleGather().snapshot();
    const auto& top = snapshot->clusters().at(0).derived<Diagnosis>().findings;
    const auto finding = std::ranges::find(top, "extension-stuck-revision", &Finding::rule);
    ASSERT_NE(finding, top.end());
    EXPECT_THAT(kindsInChain(*finding),
                ElementsAre("ClusterExtension", "ClusterExtensionRevision", "Deployment", "Pod"));
    EXPECT_EQ(factOf(*finding, "wanted"), "2.5.1");
    EXPECT_EQ(factOf(*finding, "installed"), "2.4.0");
    EXPECT_EQ(factOf(*finding, "rollingOut"), "2.5.0");
    EXPECT_EQ(finding->explains.at(0).rule, "pod-image-pull-failed");
    EXPECT_THAT(quotedEvidence(*snapshot, *finding), HasSubstr("manifest unknown"));
    EXPECT_THAT(finding->remedy.english(), HasSubstr("Do not delete or archive"));
}

TEST(ExtensionRules, OnlyThePodAndTheAgeTellStuckFromQueued)
{
    const auto alarms = [](const ExtensionRollout& rollout) { return alarmsAboutExtensions(gatherWith(rollout)); };
    const auto stuck = ElementsAre("extension-stuck-revision");
    EXPECT_THAT(alarms({.age = 40s, .podReason = "ContainerCreating"}), IsEmpty());
    EXPECT_THAT(alarms({.age = 40s}), stuck);
    EXPECT_THAT(alarms({.age = 40s, .podReason = "CrashLoopBackOff", .revisionKind = "ClusterObjectSet"}), stuck);
    EXPECT_THAT(alarms({.age = 40min, .podReason = "ContainerCreating"}), stuck);
    EXPECT_THAT(alarms({.age = 40min, .podReason = ""}), stuck);

    const auto youngWithoutPods = gatherWith({.age = 40s, .podReason = ""});
    EXPECT_THAT(alarmsAboutExtensions(youngWithoutPods), IsEmpty());
    EXPECT_EQ(runRule("extension-rollout-failing", youngWithoutPods).outcome, Outcome::CannotTell);
}

TEST(ExtensionRules, AVersionInsideTheSpecBlocksOnlyWhatTheCatalogShows)
{
    const auto failing = ElementsAre("extension-rollout-failing");
    EXPECT_THAT(alarmsAboutExtensions(gatherWith({.wanted = "2.5.0"})), failing);
    EXPECT_THAT(alarmsAboutExtensions(gatherWith({.wanted = "<=2.5.0"})), failing);
    EXPECT_THAT(alarmsAboutExtensions(gatherWith({.wanted = "2.5.x", .withCatalog = false})), failing);
    EXPECT_THAT(alarmsAboutExtensions(gatherWith({.wanted = "no range"})), failing);
    EXPECT_EQ(factOf(runRule("extension-stuck-revision", gatherWith({.wanted = "2.5.x"})).findings.at(0), "heldBack"),
              "2.5.1");
    EXPECT_EQ(factOf(runRule("extension-stuck-revision", gatherWith({.wanted = ""})).findings.at(0), "heldBack"),
              "2.6.0");
}

TEST(ExtensionRules, APassedDeadlineIsFoldedUnderTheStuckExtension)
{
    const auto snapshot = gatherWith({.progressingReason = "ProgressDeadlineExceeded",
                                      .progressingMessage = "Revision has not rolled out for 10 minute(s)."});
    EXPECT_THAT(alarmsAboutExtensions(snapshot),
                ElementsAre("extension-stuck-revision", "extension-deadline-exceeded"));
    EXPECT_EQ(snapshot->clusters()[0].derived<Diagnosis>().findings.size(), 1);
}

TEST(ExtensionRules, AStaleWriteConflictIsNotTheCause)
{
    const auto result
        = runRule("extension-stuck-revision",
                  gatherWith({.progressingReason = "Retrying",
                              .progressingMessage = "Operation cannot be fulfilled: the object has been modified"}));
    EXPECT_EQ(factOf(result.findings.at(0), "cause"), "workload");
}

SnapshotPtr extensionSaying(std::string_view reason, std::string_view message, Duration age = 48h)
{
    GatherBuilder gather;
    gather.object(fill(R"(
        apiVersion: olm.operatorframework.io/v1
        kind: ClusterExtension
        metadata: {name: e, uid: u, creationTimestamp: "$created"}
        spec: {namespace: ns, serviceAccount: {name: sa}, source: {catalog: {packageName: p, version: 2.0.0}}}
        status: {conditions: [{type: Progressing, status: "True", reason: $reason, message: $message}]})",
                       {{"created", gather.ago(age)}, {"reason", reason}, {"message", jsonQuoted(message)}}));
    return gather.snapshot();
}

TEST(ExtensionRules, EachErrorOfTheControllerHasItsRule)
{
    struct Case {
        std::string_view message, rule, chainEnd, advice;
    };
    const Case cases[] = {
        {R"(no bundles found for package "p" matching version "2.0.0")", "extension-resolution-failed",
         "ClusterExtension e", "one hop"},
        {R"(found bundles for package "p" in multiple catalogs with the same priority [a b])",
         "extension-resolution-failed", "ClusterExtension e", "selector"},
        {R"(error getting package "p" from catalog "c": catalog "c" is not being served)",
         "extension-resolution-failed", "ClusterCatalog c", "Repair"},
        {R"(service account "sa" not found in namespace "ns": unable to authenticate)", "extension-installer-account",
         "ServiceAccount ns/sa", "Create"},
        {R"(secrets is forbidden: User "system:serviceaccount:ns:sa" cannot list)", "extension-installer-account",
         "ServiceAccount ns/sa", "add the rules"},
        {"pre-authorization failed: service account requires the following permissions to manage cluster extension:",
         "extension-installer-account", "ServiceAccount ns/sa", "add the rules"},
        {R"(validating upgrade for CRD "as.example.com": field removed)", "extension-crd-unsafe",
         "CustomResourceDefinition as.example.com", "Never delete"},
        {"unsupported bundle: apiServiceDefintions are not supported", "extension-bundle-unsupported",
         "ClusterExtension e", "OLM v0"},
        {R"(bundle "b" has a dependency declared via property "olm.gvk.required" which is currently not supported)",
         "extension-bundle-unsupported", "ClusterExtension e", "OLM v0"},
        {"CustomResourceDefinition 'as.example.com' already exists in namespace '' and cannot be managed by operator-controller",
         "extension-object-collision", "CustomResourceDefinition as.example.com", "Do not delete"},
        {"revision object collisions in phase 1\nObject ClusterRole.rbac.authorization.k8s.io/v1 /x:reader\nConflicting Owner: other",
         "extension-object-collision", "ClusterRole x:reader", "Find the owner"},
        {R"(resolving ref in phase "crds": getting Secret oc/e-2-ab: Secret "e-2-ab" not found)",
         "extension-secret-missing", "Secret oc/e-2-ab", "Restore"},
        {"error copying image: unauthorized", "extension-controller-error", "ClusterExtension e", "Correct"},
    };
    for (const Case& expected : cases) {
        const auto snapshot = extensionSaying("Retrying", expected.message);
        ASSERT_THAT(alarmsAboutExtensions(snapshot), ElementsAre(expected.rule)) << expected.message;
        const Finding& finding = *findingsOf(*snapshot, expected.rule).at(0);
        EXPECT_EQ(finding.chain.back().display(), expected.chainEnd);
        EXPECT_THAT(finding.remedy.english(), HasSubstr(expected.advice));
        EXPECT_THAT(finding.title.english(), HasSubstr("ClusterExtension e"));
    }
    EXPECT_THAT(alarmsIn(*extensionSaying("Succeeded", "Desired state reached")), IsEmpty());
    EXPECT_THAT(alarmsIn(*extensionSaying("Retrying", "error copying image: timeout", 20s)), IsEmpty());
    EXPECT_THAT(alarmsAboutExtensions(extensionSaying("Blocked", "bad config", 20s)),
                ElementsAre("extension-controller-error"));
}

TEST(ExtensionRules, TheInstalledConditionSaysWhyWhereProgressingDoesNot)
{
    const auto titleFor = [](std::string_view progressing, std::string_view installed) {
        const auto snapshot = GatherBuilder()
                                  .object(fill(R"(
            apiVersion: olm.operatorframework.io/v1
            kind: ClusterExtension
            metadata: {name: e, uid: u}
            status:
              conditions:
              - {type: Installed, status: Unknown, reason: Failed, message: '$installed'}
              - {type: Progressing, status: "True", reason: Retrying, message: $progressing})",
                                               {{"installed", installed}, {"progressing", progressing}}))
                                  .snapshot();
        return snapshot->clusters().at(0).derived<Diagnosis>().findings.at(0).title.english();
    };
    EXPECT_THAT(titleFor("installation cannot proceed due to missing ServiceAccount",
                         R"(service account "sa" not found in namespace "ns")"),
                HasSubstr("does not exist"));
    EXPECT_THAT(titleFor("retrying to get installed bundle", R"(secrets is forbidden: User "sa" cannot list)"),
                HasSubstr("lacks permissions"));
}

GatherBuilder clusterAt(std::string_view release)
{
    GatherBuilder gather;
    gather.object(fill("{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, status: "
                       "{desired: {version: $v}, history: [{state: Completed, version: $v}]}}",
                       {{"v", release}}));
    return gather;
}

TEST(ExtensionRules, AnOlderGatherSaysThatItLacksTheKindsAndHowToGetThem)
{
    for (const Rule& rule : extensionRules()) {
        EXPECT_EQ(runRule(rule.id, clusterAt("4.19.3").snapshot()).outcome, Outcome::CannotTell) << rule.id;
        EXPECT_EQ(runRule(rule.id, clusterAt("4.16.3").snapshot()).outcome, Outcome::Clear) << rule.id;
    }
    const Output output = gatherscope({"revisions", writeGather(clusterAt("4.19.3"))});
    EXPECT_THAT(output.out, HasSubstr("only from OpenShift 4.21"));
    EXPECT_THAT(output.out, HasSubstr("oc adm inspect"));
}

constexpr std::string_view pasteStart = R"($ cat e.yaml
apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata:
  name: kiln
spec:
  namespace: kiln-ns
  source:
    catalog:
      packageName: kiln
      version: 3.0.0
$ oc get clusterextension
NAME   INSTALLED BUNDLE   VERSION   INSTALLED   PROGRESSING   AGE
kiln   kiln.v3.0.0        3.0.0     True        True          9m
$ oc patch clusterextension kiln --type=merge -p '{"spec":{"source":{"catalog":{"version":"3.1.0"}}}}'
$ oc get clusterobjectsets
NAME     AVAILABLE   PROGRESSING   AGE
kiln-1   False       True          9m
kiln-2   False       True          2m
$ oc patch clusterextension kiln --type=merge -p '{"spec":{"source":{"catalog":{"version":"3.2.0"}}}}'
)";

TEST(ExtensionRules, TablesAloneRaiseAnAlarmOnlyOnceAPodFails)
{
    const auto undecided = runRule("extension-stuck-revision", loadText(std::string(pasteStart)));
    EXPECT_EQ(undecided.findings.at(0).severity, Severity::Info);
    EXPECT_EQ(factOf(undecided.findings.at(0), "installed"), "3.0.0");

    const auto decided
        = runRule("extension-stuck-revision", loadText(concat(pasteStart, R"($ oc get deployments -n kiln-ns
NAME           READY   UP-TO-DATE   AVAILABLE   AGE
kiln-manager   1/1     1            1           9m
$ oc get pods -n kiln-ns
NAME                            READY   STATUS             RESTARTS   AGE
kiln-manager-5c75f699b4-rspg4   1/1     Running            0          9m
kiln-manager-6f89c9cf5c-s6j89   0/1     ImagePullBackOff   0          2m
)")));
    const Finding& finding = decided.findings.at(0);
    EXPECT_EQ(finding.severity, Severity::Error);
    EXPECT_EQ(finding.certainty, Certainty::Inferred);
    EXPECT_EQ(factOf(finding, "rollingOut"), "3.1.0");
    EXPECT_EQ(finding.chain.back().name, "kiln-manager-6f89c9cf5c-s6j89");
}

TEST(ExtensionRules, ThePastedBugReportGivesItsAnswer)
{
    REQUIRE_DATA();
    const std::string report = dataPath("bug-reports/extension-stuck.txt");
    const auto snapshot = load({report});
    ASSERT_EQ(alarmsIn(*snapshot).size(), 1);
    const Finding& finding = *findingsOf(*snapshot, "extension-stuck-revision").at(0);
    EXPECT_EQ(finding.subject.name, "extension-88138");
    EXPECT_EQ(factOf(finding, "rollingOut"), "1.0.2");
    EXPECT_THAT(std::get<std::vector<std::string>>(finding.fact("ignoredRequests")), ElementsAre("1.0.3", "1.0.1"));
    EXPECT_EQ(finding.chain.back().display(), "Deployment ns-88138/nginx88138-controller-manager");
    EXPECT_THAT(finding.title.english(), HasSubstr("came back"));
    EXPECT_THAT(finding.remedy.english(), HasSubstr("Do not delete or archive"));

    const DocumentPtr json = parsed(gatherscope({"revisions", "--format", "json", report}).out);
    const Value extension = json->root()["extensions"].item(0);
    std::vector<std::string> lines;
    for (const Value revision : extension["revisions"])
        lines.push_back(
            concat(revision["name"].text(), " ", revision["version"].text(), " ", revision["state"].text()));
    for (const Value edge : extension["upgradeEdges"])
        lines.push_back(concat(edge["from"].text(), " ", edge["to"].text(), " ", edge["type"].text()));
    EXPECT_THAT(lines,
                ElementsAre("extension-88138-1 1.0.1 deleted", "extension-88138-2 1.0.2 deleted",
                            "extension-88138-1 1.0.2 failing", "1.0.1 1.0.2 replaces", "1.0.1 1.0.3 skips",
                            "1.0.2 1.0.3 replaces"));
}

TEST(ExtensionCommand, WarnsThatADamagedCatalogMayChangeTheAnswer)
{
    GatherBuilder gather;
    gather.file("catalog.yaml", "schema: olm.package\nname: p\n---\nschema: olm.channel\nentries: [\n");
    EXPECT_THAT(gatherscope({"revisions", writeGather(gather)}).err, HasSubstr("line 4 cannot be read"));
}

TEST(ExtensionCommand, AnswersQuestionsAboutPathsAndRejectsBadOnes)
{
    const auto ask
        = [](const std::string& installed, const std::string& wanted, const std::string& package = "ledger-operator") {
              return gatherscope({"revisions", "--sample", "--format", "json", "--package", package, "--installed",
                                  installed, "--wanted", wanted});
          };
    const DocumentPtr json = parsed(ask("2.3.0", "2.6.0").out);
    const Value path = json->root()["catalogs"].item(0)["upgradePath"];
    EXPECT_EQ(path["verdict"].text(), "stepwise");
    EXPECT_EQ(toJson(path["hops"], 0), R"(["2.5.0","2.5.1","2.6.0"])");
    EXPECT_THAT(ask("2.3", "2.6.0").err, HasSubstr("--installed"));
    EXPECT_THAT(ask("2.3.0", "newest").err, HasSubstr("not a version range"));
    EXPECT_EQ(ask("2.3.0", "2.6.0", "other").status, 2);
}

TEST(ExtensionErrors, CountUnderInstalledAndNameTheAccountThatWasRefused)
{
    const auto alarmsFor = [](std::string_view message) {
        return alarmsIn(
            *GatherBuilder()
                 .object(concat(
                     "{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: kiln}, spec: {namespace: apps, serviceAccount: {name: installer}}, "
                     "status: {conditions: [{type: Installed, status: 'False', reason: Failed, message: '",
                     message, "'}]}}"))
                 .snapshot());
    };
    const auto refusing = [](std::string_view account) {
        return concat("secrets is forbidden: User \"system:serviceaccount:", account,
                      "\" cannot list resource \"secrets\"");
    };
    EXPECT_THAT(alarmsFor(refusing("apps:installer")), ElementsAre(HasSubstr("installer service account")));
    EXPECT_THAT(alarmsFor(refusing("olm:operator-controller-controller-manager")),
                ElementsAre(HasSubstr("OLM's own account olm/")));
    EXPECT_THAT(alarmsFor("No bundle installed"), Not(Contains(HasSubstr("extension-controller-error"))));
}

} // namespace
} // namespace gs::test
