#include "core/analysis/monitoring/Alerts.h"
#include "core/analysis/monitoring/EtcdStatus.h"
#include "core/model/Kinds.h"
#include "core/rules/FindingAlerts.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

std::string rulesWith(std::string_view alerts)
{
    return concat(R"({"status":"success","data":{"groups":[{"rules":[{"alerts":[)", alerts, "]}]}]}}");
}

template <typename T>
const T& derivedFrom(const SnapshotPtr& snapshot)
{
    return snapshot->clusters().front().derived<T>();
}

TEST(MonitoringAlerts, NameTheObjectAndNotThePodThatWasScraped)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("alertname":"CsvAbnormalOver30Min","name":"a.v1","exported_namespace":"shop","namespace":"olm","pod":"olm-1")",
         "ClusterServiceVersion shop/a.v1"},
        {R"("alertname":"ClusterOperatorDown","name":"dns","job":"cluster-version-operator","pod":"cvo-1")",
         "ClusterOperator dns"},
        {R"("alertname":"CannotRetrieveUpdates","job":"cluster-version-operator","pod":"cvo-1")",
         "ClusterVersion version"},
        {R"("alertname":"KubeDeploymentReplicasMismatch","deployment":"web","namespace":"shop","service":"ksm")",
         "Deployment shop/web"},
        {R"("alertname":"KubePodNotReady","pod":"web-1","node":"n1","namespace":"shop")", "Pod shop/web-1"},
        {R"("alertname":"NodeClockSkew","job":"node-exporter","instance":"n1","pod":"ne-1","namespace":"m")",
         "Node n1"},
        {R"("alertname":"Watchdog","namespace":"m")", ""},
    };
    for (const auto& [labels, subject] : cases) {
        const auto snapshot = loadText(rulesWith(concat(R"({"labels":{)", labels, "}}")), "answer.json");
        EXPECT_EQ(derivedFrom<ActiveAlerts>(snapshot).alerts.at(0).subject.display(), subject);
    }
}

TEST(MonitoringAlerts, AppearWithTheFindingsAboutTheirObjects)
{
    const auto snapshot = GatherBuilder()
                              .file("monitoring/prometheus/rules.json", rulesWith(R"(
        {"labels":{"alertname":"KubePodNotReady","pod":"web-1","namespace":"shop","severity":"critical"},"state":"pending"},
        {"labels":{"alertname":"KubePodNotReady","pod":"web-1","namespace":"other"},"state":"firing"},
        {"labels":{"alertname":"KubeNodeNotReady","node":"n1","severity":"warning"},"state":"firing"},
        {"labels":{"alertname":"Watchdog"},"state":"firing"})"))
                              .snapshot();
    Finding finding{.subject = ObjectRef::of(kinds::Node, "", "n1")};
    finding.explains.push_back({.subject = ObjectRef::of(kinds::Pod, "shop", "web-1")});
    const auto alerts = alertsAbout(snapshot->clusters()[0], finding);
    ASSERT_EQ(alerts.size(), 2U);
    EXPECT_EQ(alerts[0]->name, "KubeNodeNotReady");
    EXPECT_EQ(alerts[1]->state, AlertState::Pending);
    EXPECT_EQ(alerts[1]->weight(), Severity::Info);
    EXPECT_THAT(quote(*snapshot, alerts[0]->evidence.source)->text, HasSubstr("KubeNodeNotReady"));
    EXPECT_THAT(alertsAbout(snapshot->clusters()[0], Finding()), IsEmpty());
}

TEST(MonitoringAlerts, AppearWithTheFindingWhoseSignatureNamesThem)
{
    const auto snapshot = GatherBuilder()
                              .listed(kinds::Node)
                              .file("monitoring/alerts.json", rulesWith(R"(
        {"labels":{"alertname":"etcdDatabaseQuotaLowSpace"},"state":"firing"},
        {"labels":{"alertname":"etcdExcessiveDatabaseGrowth","node":"n2"},"state":"firing"},
        {"labels":{"alertname":"Watchdog"},"state":"firing"})"))
                              .snapshot();
    const Cluster& cluster = snapshot->clusters()[0];
    Finding finding{.signature = "etcd-database-full"};
    EXPECT_EQ(alertsAbout(cluster, finding).size(), 2U);
    finding.subject = ObjectRef::of(kinds::Node, "", "n1");
    const auto alerts = alertsAbout(cluster, finding);
    ASSERT_EQ(alerts.size(), 1U) << "Another node's alert is not explained";
    EXPECT_EQ(alerts[0]->name, "etcdDatabaseQuotaLowSpace");
    EXPECT_EQ(findingBehind(cluster, *alerts[0]), nullptr) << "The cluster itself has no such finding";
}

TEST(MonitoringAlerts, HaveTheirOwnRunbookOrElseThePublishedOne)
{
    const auto runbookOf = [](std::string_view name, std::string_view annotations) {
        const auto snapshot = loadText(
            rulesWith(concat(R"({"labels":{"alertname":")", name, R"("},"annotations":{)", annotations, "}}")),
            "answer.json");
        return derivedFrom<ActiveAlerts>(snapshot).alerts.at(0).runbook;
    };
    EXPECT_EQ(runbookOf("etcdNoLeader", R"("runbook_url":"https://example.com/a")"), "https://example.com/a");
    EXPECT_EQ(runbookOf("etcdNoLeader", ""),
              "https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdNoLeader.md");
    EXPECT_EQ(runbookOf("etcdNo", ""), "");
    EXPECT_EQ(runbookOf("Watchdog", ""), "");
}

TEST(MonitoringAlerts, TellNoneFromDamagedAndNotCollected)
{
    const auto coverageOf = [](const std::string& path, const std::string& text) {
        return derivedFrom<ActiveAlerts>(GatherBuilder().listed(kinds::Node).file(path, text).snapshot()).coverage;
    };
    EXPECT_EQ(coverageOf("monitoring/alerts.json", rulesWith("")), Coverage::Collected);
    EXPECT_EQ(coverageOf("monitoring/alerts.json", ""), Coverage::Damaged);
    EXPECT_EQ(coverageOf("monitoring/alerts.json", R"({"status":"success","data":{"gro)"), Coverage::Damaged);
    EXPECT_EQ(coverageOf("monitoring/alerts.json", R"({"status":"error","error":"down"})"), Coverage::Damaged);
    EXPECT_EQ(coverageOf("monitoring/alert.stderr", "refused"), Coverage::NotCollected);
}

TEST(MonitoringAlerts, ComeFromAlertmanagerToo)
{
    const auto snapshot = loadText(R"([{"labels":{"alertname":"TargetDown"},"startsAt":"2026-03-10T11:00:00Z",
                                        "status":{"state":"suppressed"}}])");
    const Alert& alert = derivedFrom<ActiveAlerts>(snapshot).alerts.at(0);
    EXPECT_EQ(alert.state, AlertState::Silenced);
    EXPECT_EQ(alert.since, at("2026-03-10T11:00:00Z"));
}

TEST(MonitoringEtcd, JoinsTheFilesAndKeepsWhatIsUnknown)
{
    const auto snapshot
        = GatherBuilder()
              .listed(kinds::Node)
              .file("etcd_info/member_list.json",
                    R"({"members":[{"ID":18446744073709551614,"name":"a","clientURLs":["unixs://a:0","https://a:2379"]},
                                   {"ID":17,"name":"b","clientURLs":["https://b:2379"]}]})")
              .file("etcd_info/endpoint_status.json",
                    R"([{"Endpoint":"https://a:2379","Status":{"header":{"member_id":18446744073709551614},
                         "leader":18446744073709551614,"dbSize":4000,"dbSizeInUse":1000}}])")
              .file("etcd_info/endpoint_health.json",
                    R"([{"endpoint":"https://a:2379","health":true},{"endpoint":"unixs://a:0","health":false},
                        {"endpoint":"https://b:2379","health":false,"error":"context deadline exceeded"}])")
              .file("etcd_info/alarm_list.json", R"({"alarms":[{"memberID":17,"alarm":1}]})")
              .snapshot();
    const auto& etcd = derivedFrom<EtcdStatus>(snapshot);
    ASSERT_EQ(etcd.members.size(), 2U);
    EXPECT_EQ(etcd.members[0].id, "fffffffffffffffe");
    EXPECT_EQ(etcd.members[0].healthy, true);
    EXPECT_EQ(etcd.members[0].percentUnused(), 75);
    EXPECT_EQ(etcd.members[1].isLeader, std::nullopt);
    EXPECT_THAT(etcd.summary().english(), HasSubstr("1 fails its health check. The leader is a."));
    EXPECT_THAT(etcd.summary().english(), HasSubstr("Alarm NOSPACE is raised on b."));
}

TEST(MonitoringEtcd, DoesNotCallAnEmptyAlarmFileAllClear)
{
    const auto snapshot = GatherBuilder()
                              .listed(kinds::Node)
                              .file("etcd_info/member_list.json", R"({"members":[{"ID":1,"name":"a"}]})")
                              .file("etcd_info/alarm_list.json", "")
                              .snapshot();
    EXPECT_THAT(derivedFrom<EtcdStatus>(snapshot).summary().english(), HasSubstr("alarm is raised is not known"));
}

TEST(MonitoringRealData, AzureHasThreeHealthyMembersAndAnAlertAboutItsCsv)
{
    REQUIRE_DATA();
    const auto snapshot = realCase(azureGather);
    const auto& etcd = derivedFrom<EtcdStatus>(snapshot);
    EXPECT_EQ(etcd.members.size(), 3U);
    EXPECT_EQ(std::ranges::count(etcd.members, std::optional(true), &EtcdMember::healthy), 3);
    EXPECT_THAT(etcd.summary().english(), HasSubstr("master-1. The largest database is"));
    const auto& alerts = derivedFrom<ActiveAlerts>(snapshot).alerts;
    ASSERT_EQ(alerts.size(), 3U);
    const auto csv = std::ranges::find(alerts, "CsvAbnormalOver30Min", &Alert::name);
    EXPECT_TRUE(snapshot->clusters()[0].find(csv->subject));
}

} // namespace
} // namespace gs::test
