// One signature fires alike wherever its message stands, and is an alarm only while that holds.

#include "core/base/JsonWriter.h"
#include "core/knowledge/Knowledge.h"
#include "tests/causes/Fixtures.h"

namespace gs::test::causes {
namespace {

constexpr std::string_view full
    = "rpc error: code = ResourceExhausted desc = etcdserver: mvcc: database space exceeded";
constexpr std::string_view noRecord
    = R"(Get "https://ledger.example.net/v1": dial tcp: lookup ledger.example.net on 172.30.0.10:53: no such host)";

std::string logLine(Duration age, std::string_view message)
{
    return concat(GatherBuilder().ago(age), " E0310 11:00:00.000000       1 sync.go:10] ", message, "\n");
}

Yaml readyPod(std::string_view name)
{
    return pod(name, concat("phase: Running, conditions: [", condition("Ready", "True", 100h), "]"));
}

SnapshotPtr withLog(const std::vector<Yaml>& objects, std::string log)
{
    return gatherOf(objects).log("openshift-insights", "reporter-abc-1", "main", std::move(log)).snapshot();
}

SnapshotPtr withPack(std::string_view pack, const GatherBuilder& gather)
{
    CaseLoader loader(*Knowledge::withPacks({{"mine.yaml", std::string(pack)}}));
    loader.addFiles({"gather"}, gather.contents());
    return loader.snapshot();
}

const Diagnosis& diagnosisOf(const SnapshotPtr& snapshot)
{
    return snapshot->clusters().at(0).derived<Diagnosis>();
}

TEST(Statements, OneSignatureFiresOnASentenceALogAConditionAndAnEvent)
{
    const Yaml event
        = object("v1", "Event", "shop/e1",
                 concat("type: Warning, reason: FailedCreate, involvedObject: {kind: Job, apiVersion: batch/v1, "
                        "namespace: shop, name: sum}, lastTimestamp: ",
                        ago(2min), ", message: ", jsonQuoted(full)));
    for (const SnapshotPtr& snapshot :
         {loadText(std::string(full)), loadText("We get: etcdserver: mvcc: database\nspace exceeded\n"),
          withLog({readyPod("openshift-insights/reporter-abc-1")}, logLine(1min, full)),
          gatherOf({degradedOperator("etcd", 1h, full)}).snapshot(), gatherOf({event}).snapshot()}) {
        const std::vector<Finding>& causes = causesIn(snapshot);
        ASSERT_THAT(rulesOf(causes), ElementsAre("etcd-database-full"));
        EXPECT_EQ(causes[0].severity, Severity::Error);
        EXPECT_THAT(quotedEvidence(*snapshot, causes[0]), HasSubstr("space exceeded"));
    }
}

TEST(Statements, ACauseInALogEndsTheChainOfTheOperatorThatItDegrades)
{
    const SnapshotPtr snapshot = withLog(
        {degradedOperator("insights", 1h, "Unable to report"), deployment("openshift-insights/reporter", ""),
         object("apps/v1", "ReplicaSet", "openshift-insights/reporter-abc", "spec: {}",
                "ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: reporter}]"),
         readyPod("openshift-insights/reporter-abc-1")},
        logLine(70min, noRecord) + logLine(3min, noRecord) + logLine(2min, noRecord) + logLine(1min, noRecord));
    const std::vector<Finding>& causes = causesIn(snapshot);
    ASSERT_THAT(rulesOf(causes), ElementsAre("dns-name-unknown"));
    EXPECT_THAT(chainOf(causes[0]),
                ElementsAre("ClusterOperator insights", "Deployment reporter", "Pod reporter-abc-1"));
    EXPECT_THAT(rulesOf(causes[0].explains), ElementsAre("operator-degraded"));
    EXPECT_EQ(causes[0].fact("matches"), Fact::Figure(std::int64_t(4)));
    EXPECT_EQ(causes[0].since, GatherBuilder().capturedAt() - 70min);
}

TEST(Statements, WhatIsOldOrContradictedOrSaidByAWellPodIsHistory)
{
    const Yaml well = readyPod("openshift-insights/reporter-abc-1");
    for (const std::string& log : {logLine(5h, full), logLine(9min, full) + logLine(2min, "alarm disarmed"),
                                   logLine(3min, noRecord) + logLine(2min, noRecord) + logLine(1min, noRecord)}) {
        const SnapshotPtr snapshot = withLog({well}, log);
        EXPECT_THAT(causesIn(snapshot), IsEmpty()) << log;
        EXPECT_EQ(diagnosisOf(snapshot).history.size(), 1U) << log;
    }
    const Yaml mended = clusterOperator("etcd", condition("Degraded", "False", 1h, "AsExpected", full));
    EXPECT_THAT(alarmsIn(*gatherOf({mended}).snapshot()), IsEmpty());
    EXPECT_THAT(alarmsIn(*loadText(concat(full, "\n\nalarm disarmed\n"))), IsEmpty());
    EXPECT_THAT(alarmsIn(*loadText(
                    "$ oc logs etcd-0 | grep 'database space exceeded'\n$ oc get nodes\nNAME STATUS ROLES AGE VERSION\n"
                    "cp-0 Ready master 9h v1.27.6\n")),
                IsEmpty());
}

TEST(Statements, WhatAWellPodSaidBeforeTheUpdateCompletedIsHistory)
{
    const auto alarms = [](Duration age) {
        const Yaml version
            = clusterVersion("", "", concat("{state: Completed, version: 4.16.3, completionTime: ", ago(5min), "}"));
        return alarmsIn(*withLog({version, readyPod("openshift-insights/reporter-abc-1")}, logLine(age, full)));
    };
    EXPECT_THAT(alarms(10min), IsEmpty());
    EXPECT_THAT(alarms(2min), ElementsAre(HasSubstr("etcd-database-full")));
}

TEST(Statements, ALogKeepsACountAndAFewLinesHoweverLongItIs)
{
    std::string log;
    for (int i = 0; i < 9000; ++i)
        log += logLine(i < 8999 ? 3h : 1min, full);
    ASSERT_GT(log.size(), 4 * blockBytes);
    const SnapshotPtr snapshot = withLog({}, log);
    const Log& scanned = snapshot->clusters()[0].logs().at(0);
    ASSERT_EQ(scanned.matches.size(), 1U);
    EXPECT_EQ(scanned.matches[0].count, 9000U);
    EXPECT_EQ(scanned.matches[0].last.size(), keptLines);
    EXPECT_EQ(causesIn(snapshot).at(0).fact("lastSeen"), Fact::Figure(GatherBuilder().capturedAt() - 1min));
}

TEST(Statements, EachUnitOfAJournalSpeaksForItselfAboutItsNode)
{
    constexpr std::string_view pack = R"(signatures:
- {id: fan, match: 'fan (?<fan>\d+) stalled', speaker: ' ipmi$', with: 'temperature above', title: 'Fan {fan} of {subject} stands'}
)";
    const auto titles = [&](std::string_view journal) {
        std::vector<std::string> all;
        const SnapshotPtr snapshot
            = withPack(pack,
                       gatherOf({node("worker-0"), node("worker-1")})
                           .file("g/host_service_logs/workers/all_service.log", std::string(journal)));
        for (const Finding& finding : causesIn(snapshot))
            all.push_back(finding.title.english());
        return all;
    };
    const std::string stalled = "Mar 10 11:58:00.000000 worker-1 ipmi[7]: fan 3 stalled\n"
                                "Mar 10 11:58:10.000000 worker-0 bash[9]: echo fan 4 stalled\n";
    EXPECT_THAT(titles(stalled + "Mar 10 11:59:00.000000 worker-1 kernel: temperature above threshold\n"),
                ElementsAre("Fan 3 of Node worker-1 stands"));
    EXPECT_THAT(titles(stalled), IsEmpty());
}

TEST(Statements, InAPasteTheCauseLeadsTheLouderSymptom)
{
    const SnapshotPtr paste = loadText(concat("$ oc get co\nNAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE\n"
                                              "insights 4.16.3 False False True 3h\n\nIts log has:\n\n",
                                              noRecord, "\n"));
    EXPECT_THAT(rulesOf(causesIn(paste)), ElementsAre("dns-name-unknown", "operator-unavailable"));
}

} // namespace
} // namespace gs::test::causes
