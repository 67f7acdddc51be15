#include "tests/causes/Catalogue.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs::test::causes {

namespace {

TEST(CausesCatalogue, EachFaultIsFoundWithEvidenceAndARemedy)
{
    for (const CatalogueEntry& entry : catalogue()) {
        SCOPED_TRACE(entry.rule + ": " + entry.title);
        const RuleResult result = runRule(entry.rule, gatherOf(entry.fault).snapshot());
        EXPECT_EQ(result.findings.size(), 1U);
        for (const Finding& finding : result.findings) {
            EXPECT_THAT(finding.title.english(), HasSubstr(entry.title));
            EXPECT_EQ(finding.severity, entry.severity);
            EXPECT_FALSE(finding.evidence.empty());
            EXPECT_FALSE(finding.remedy.empty());
        }
    }
}

TEST(CausesCatalogue, NoLookAlikeRaisesAnAlarmInAnyRule)
{
    for (const CatalogueEntry& entry : catalogue()) {
        SCOPED_TRACE(entry.rule + ": " + entry.title);
        const SnapshotPtr snapshot = gatherOf(entry.lookAlike).snapshot();
        EXPECT_THAT(alarmsIn(*snapshot), IsEmpty());
        if (entry.severity == Severity::Info) {
            EXPECT_EQ(runRule(entry.rule, snapshot).outcome, Outcome::Clear);
        }
    }
}

TEST(CausesCatalogue, EveryPlatformRuleIsInItAndCannotTellWithoutItsData)
{
    const SnapshotPtr snapshot = gatherOf({object("v1", "ConfigMap", "shop/settings", "")}).snapshot();
    for (const Rule& rule : platformRules()) {
        EXPECT_NE(std::ranges::find(catalogue(), rule.id, &CatalogueEntry::rule), catalogue().end()) << rule.id;
        EXPECT_EQ(runRule(rule.id, snapshot).outcome, Outcome::CannotTell) << rule.id;
    }
}

TEST(CausesCatalogue, PastedTablesGiveWhatTheyShowAndNoMore)
{
    const SnapshotPtr sick = loadText("$ oc get pods -n shop\n"
                                      "NAME                   READY   STATUS             RESTARTS   AGE\n"
                                      "web-6f89c9cf5c-kw8j6   0/1     CrashLoopBackOff   31         3h\n"
                                      "db-5c75f699b4-5llkg    0/1     ImagePullBackOff   0          3h\n");
    EXPECT_THAT(rulesOf(causesIn(sick)), testing::UnorderedElementsAre("pod-crash-loop", "pod-image-pull-failed"));
    const SnapshotPtr busy = loadText("$ oc get pods -n shop\n"
                                      "NAME                   READY   STATUS              RESTARTS   AGE\n"
                                      "web-6f89c9cf5c-kw8j6   0/1     ContainerCreating   0          3s\n"
                                      "web-6f89c9cf5c-aaaaa   0/1     Pending             0          3s\n"
                                      "web-6f89c9cf5c-bbbbb   1/1     Terminating         0          9d\n"
                                      "web-6f89c9cf5c-ccccc   0/1     Running             12         9d\n"
                                      "installer-3-master-0   0/1     Error               0          90d\n"
                                      "$ oc get nodes\n"
                                      "NAME       STATUS                     ROLES    AGE   VERSION\n"
                                      "master-0   Ready,SchedulingDisabled   master   90d   v1.29.5\n");
    EXPECT_THAT(alarmsIn(*busy), IsEmpty());
}

TEST(CausesCatalogue, ACrashLoopQuotesItsLastRunAndNoEarlierError)
{
    const std::string ended = concat("restartCount: 9, lastState: {terminated: {exitCode: 1, startedAt: ", ago(3min),
                                     R"(, message: "starting\nunknown flag: --x\n"}})");
    const auto detailWith = [&](const std::string& log) {
        const auto snapshot = gatherOf({waitingPod("shop/web-abc-1", "CrashLoopBackOff", "", 1h, ended)})
                                  .log("shop", "web-abc-1", "main", log)
                                  .snapshot();
        return causesIn(snapshot).at(0).detail.english();
    };
    EXPECT_THAT(detailWith("E0310 09:00:00.000000 1 a.go:1] lease lost\n"),
                testing::EndsWith("with: unknown flag: --x"));
    EXPECT_THAT(detailWith("E0310 11:57:30.000000 1 a.go:1] no such file\n"), testing::EndsWith("with: no such file"));
}

TEST(CausesCatalogue, DumpsOfDifferentTimesAreEachJudgedAsOfTheirOwn)
{
    const auto alarmsWithMasterMade = [](Duration age) {
        const Yaml master = replaced(
            node("master-0", condition("Ready", "Unknown", 1h) + ", " + condition("DiskPressure", "False", 0s)),
            "labels:", concat("creationTimestamp: ", ago(age), ", labels:"));
        return alarmsIn(*loadText(concat("apiVersion: v1\nkind: List\nitems:\n- ", clusterVersion(""), "\n- ",
                                         degradedOperator("dns", 90h, "No"), "\n- ", master, "\n"),
                                  "dump.yaml"))
            .size();
    };
    EXPECT_EQ(alarmsWithMasterMade(200h), 2U);
    EXPECT_EQ(alarmsWithMasterMade(2h), 1U) << "dns had only just degraded when it was dumped";
}

TEST(CausesCatalogue, EachRefusalOfAnUpdateIsOneAlarm)
{
    const auto alarmsFor = [](std::string_view reason, std::string_view message, std::string_view spec) {
        return alarmsIn(
            *gatherOf({clusterVersion(condition("ReleaseAccepted", "False", 1h, reason, message) + ", "
                                          + condition("UpgradeableAdminAckRequired", "False", 9h, "AdminAckRequired"),
                                      spec)})
                 .snapshot());
    };
    EXPECT_THAT(alarmsFor("PreconditionChecks",
                          R"(Precondition "ClusterVersionUpgradeable" failed because of "ClusterVersionOverridesSet")",
                          "overrides: [{kind: Deployment, name: b, unmanaged: true}]"),
                ElementsAre(HasSubstr("has overrides")));
    EXPECT_THAT(alarmsFor("RetrievePayload",
                          "The update cannot be verified: unable to verify sha256:1 against keyrings: a", ""),
                ElementsAre(HasSubstr("signature")));
}

TEST(CausesCatalogue, AnOpenAdminGateIsNamed)
{
    const SnapshotPtr snapshot
        = gatherOf({clusterVersion(""),
                    object("v1", "ConfigMap", "openshift-config-managed/admin-gates",
                           "data: {ack-4.15-old: a, ack-4.16-done: b, ack-4.16-apis: c}"),
                    object("v1", "ConfigMap", "openshift-config/admin-acks", "data: {ack-4.16-done: 'true'}")})
              .snapshot();
    const Finding& finding = causesIn(snapshot).at(0);
    EXPECT_EQ(finding.severity, Severity::Info);
    EXPECT_THAT(std::get<std::vector<std::string>>(finding.fact("gates")), ElementsAre("ack-4.16-apis"));
}

TEST(CausesCatalogue, EveryRuleHasAnEntryInTheDocs)
{
    const auto folder = sourcePath("docs/rules");
    std::string docs = "\n";
    for (const auto& page : std::filesystem::directory_iterator(folder))
        docs += readFile(page.path());
    for (const Rule& rule : allRules()) {
        const std::string_view entry = before(after(docs, concat("\n## ", rule.id, "\n")), "\n## ");
        EXPECT_TRUE(containsIgnoringCase(entry, "remedy")) << rule.id << " has no entry with a remedy";
        EXPECT_FALSE(rule.summary.empty() || rule.needs.empty()) << rule.id;
    }
}

} // namespace

} // namespace gs::test::causes
