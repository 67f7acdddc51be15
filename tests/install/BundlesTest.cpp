#include "tests/support/Support.h"

#include <random>

namespace gs::test {
namespace {

using Files = std::map<std::string, std::string>;

const std::string lostData
    = "2026-03-10 10:39:00.000000 C | etcdmain: member 5be1c0ffee12ab34 has already been bootstrapped\n";
const std::string untrusted
    = R"(Error: pinging container registry mirror.example.net: Get "https://mirror.example.net/v2/": x509: certificate signed by unknown authority)";

std::string saved(const Files& files)
{
    const std::string folder = scratchFolder();
    for (const auto& [path, text] : files)
        writeFile(concat(folder, "/", path), text);
    return folder;
}

std::string said(int minute, std::string_view message, std::string_view speaker = "plum-boot bootkube.sh")
{
    return concat("Mar 10 10:", minute < 10 ? "0" : "", std::to_string(minute), ":00 ", speaker, "[1]: ", message,
                  "\n");
}

std::string inspected(std::string_view created, int exitCode)
{
    return concat(
        R"({"status": {"metadata": {"name": "etcd"}, "state": "CONTAINER_)", exitCode ? "EXITED" : "RUNNING",
        R"(", "createdAt": "2026-03-10T10:)", created, R"(:00Z", "finishedAt": "2026-03-10T10:39:00Z", "exitCode": )",
        std::to_string(exitCode),
        R"(, "labels": {"io.kubernetes.pod.name": "etcd-plum-1", "io.kubernetes.pod.namespace": "openshift-etcd"}}})");
}

Files logBundle(const std::string& bootkube)
{
    const std::string root = "log-bundle-20260310104500/";
    return {{root + "bootstrap/journals/bootkube.log", bootkube},
            {root + "bootstrap/journals/kubelet.log", said(40, "all is calm", "plum-boot kubelet.sh")},
            {root + "rendered-assets/openshift/manifests/pod.yaml",
             "apiVersion: v1\nkind: Pod\nmetadata: {name: draft, namespace: a}\n"},
            {root + "control-plane/192.0.2.11/containers/etcd-aaaaaaaaaaaa.log", lostData},
            {root + "control-plane/192.0.2.11/containers/etcd-aaaaaaaaaaaa.inspect", inspected("30", 1)}};
}

const std::vector<Finding>& causesIn(const SnapshotPtr& snapshot)
{
    return snapshot->clusters().at(0).derived<Diagnosis>().findings;
}

const std::string etcdWait = said(1, "Rendering MCO manifests...") + said(2, "Waiting for etcd cluster...")
    + said(12, "https://etcd-0.plum.example.net:2379 is unhealthy: failed to connect")
    + said(12, "https://etcd-1.plum.example.net:2379 is unhealthy: failed to connect")
    + said(22, "https://etcd-0.plum.example.net:2379 is healthy: successfully committed proposal");

TEST(LogBundle, SaysWhatBootkubeWaitsForWithTheCauseBelow)
{
    const SnapshotPtr snapshot = load({saved(logBundle(etcdWait))});
    ASSERT_EQ(causesIn(snapshot).size(), 1);
    const Finding& finding = causesIn(snapshot)[0];
    EXPECT_EQ(finding.title.english(), "bootkube waits for etcd, which is not healthy at etcd-1.plum.example.net");
    EXPECT_EQ(finding.since, at("2026-03-10T10:02:00Z"));
    ASSERT_EQ(finding.explains.size(), 1);
    EXPECT_EQ(finding.explains[0].rule, "etcd-member-lost-data");
    EXPECT_EQ(snapshot->clusters()[0].logsOf("openshift-etcd", "etcd-plum-1").size(), 1);
    EXPECT_EQ(snapshot->objectCount(), 0);
}

TEST(LogBundle, ExplainsWhyTheInstallerFoundNoApi)
{
    Files files = logBundle(etcdWait);
    files[".openshift_install.log"]
        = "level=error msg=Bootstrap failed to complete: Get \"https://api.plum.example.net:6443/version\": "
          "dial tcp 192.0.2.5:6443: connect: connection refused\n";
    const SnapshotPtr snapshot = load({saved(files)});
    ASSERT_EQ(causesIn(snapshot).size(), 1);
    EXPECT_EQ(causesIn(snapshot)[0].rule, "bootstrap-incomplete");
    EXPECT_EQ(findingsOf(*snapshot, "install-failed").size(), 1);
}

TEST(LogBundle, AContainerThatRunsAgainIsNoCause)
{
    Files files = logBundle(etcdWait);
    files["log-bundle-20260310104500/control-plane/192.0.2.11/containers/etcd-bbbbbbbbbbbb.inspect"]
        = inspected("39", 0);
    EXPECT_THAT(alarmsIn(*load({saved(files)})), ElementsAre(HasSubstr("waits for etcd")));
}

TEST(LogBundle, ACompletedBootstrapIsQuiet)
{
    EXPECT_THAT(
        alarmsIn(*load({saved(logBundle(etcdWait + said(39, untrusted) + said(39, "bootkube.service complete")))})),
        IsEmpty());
}

TEST(LogBundle, TheFurthestStageCountsThroughRestarts)
{
    const std::array<std::pair<std::string, std::string>, 5> stages{
        {{"Rendering CEO Manifests...", "rendering"},
         {"Waiting for etcd cluster...", "etcd"},
         {"Starting cluster-bootstrap...", "api"},
         {"API is up", "control-plane"},
         {"Waiting for CEO to finish...", "etcd-operator"}}};
    std::mt19937 random(5);
    for (int round = 0; round < 10; ++round) {
        std::string journal;
        std::size_t furthest = 0;
        for (int attempt = 0; attempt < 3; ++attempt) {
            const std::size_t reach = random() % stages.size();
            furthest = std::max(furthest, reach);
            for (std::size_t i = 0; i <= reach; ++i)
                journal += said(attempt, stages[i].first);
            journal += said(attempt, "bootkube.service: Main process exited, code=exited, status=1/FAILURE",
                            "plum-boot systemd");
        }
        const RuleResult result = runRule("bootstrap-incomplete", load({saved(logBundle(journal))}));
        EXPECT_EQ(std::get<std::string>(result.findings.at(0).fact("stage")), stages[furthest].second) << journal;
    }
}

TEST(LogBundle, NamesThePodsThatAreNotReadyOrThatNoNodeJoined)
{
    Files files
        = logBundle(said(3, untrusted) + said(5, "API is up") + said(6, "\tPod Status:ns/scheduler\tPending")
                    + said(6, "\tPod Status:ns/apiserver\tDoesNotExist") + said(9, "\tPod Status:ns/scheduler\tReady"));
    const SnapshotPtr snapshot = load({saved(files)});
    EXPECT_EQ(causesIn(snapshot).at(0).title.english(), "bootkube waits for the control plane's pods: ns/apiserver");
    EXPECT_THAT(alarmsIn(*snapshot), Not(Contains(HasSubstr("not trusted"))));
    files["log-bundle-20260310104500/resources/nodes.json"] = R"({"apiVersion": "v1", "items": [], "kind": "List"})";
    EXPECT_THAT(alarmsIn(*load({saved(files)})), Contains(HasSubstr("no node has joined")));
}

TEST(LogBundle, APullThatFailsKeepsBootkubeFromStarting)
{
    const SnapshotPtr snapshot = load({saved(
        {{"bootstrap/journals/bootkube.log", "-- No entries --\n"},
         {"bootstrap/journals/release-image.log", said(40, untrusted, "plum-boot release-image-download.sh")},
         {"bootstrap/services/release-image.json",
          R"([{"timestamp": "2026-03-10T10:00:00Z", "phase": "stage start", "stage": "pull-release-image"}])"}})});
    EXPECT_THAT(alarmsIn(*snapshot), ElementsAre(HasSubstr("waits for release-image"), HasSubstr("not trusted")));
}

Files sosreport(std::string_view state)
{
    const std::string root = "sosreport-plum-1-2026-03-10-abcdefg/";
    return {{root + "sos_commands/host/hostname", "plum-1\n"},
            {root + "sos_commands/systemd/systemctl_list-units",
             concat("● kdump.service loaded failed failed Crash recovery\n  crio.service loaded ", state,
                    " Container runtime\n")},
            {root + "sos_commands/crio/journalctl_--no-pager_--unit_crio", said(40, untrusted, "plum-1 crio")},
            {root + "var/log/pods/shop_cart-1_1234/web/0.log", "2026-03-10T10:00:00Z stdout F first\n"},
            {root + "var/log/pods/shop_cart-1_1234/web/1.log", "2026-03-10T10:10:00Z stdout F second\n"},
            {root + "etc/kubernetes/manifests/pod.yaml",
             "apiVersion: v1\nkind: Pod\nmetadata: {name: draft, namespace: a}\n"}};
}

TEST(Sosreport, OnlyAUnitThatANodeNeedsIsAnAlarm)
{
    const SnapshotPtr well = load({saved(sosreport("active running"))});
    EXPECT_THAT(alarmsIn(*well), IsEmpty());
    EXPECT_EQ(well->objectCount(), 0);
    const auto logs = well->clusters().at(0).logsOf("shop", "cart-1");
    ASSERT_EQ(logs.size(), 2);
    EXPECT_EQ(logs[0]->role, LogRole::Previous);
    EXPECT_THAT(alarmsIn(*load({saved(sosreport("failed failed"))})),
                ElementsAre(HasSubstr("not trusted"), HasSubstr("crio has failed on host plum-1")));
}

TEST(Sosreport, JoinsItsNode)
{
    const std::string gather = saved(
        {{"cluster-scoped-resources/core/nodes/plum-1.example.net.yaml",
          "apiVersion: v1\nkind: Node\nmetadata: {name: plum-1.example.net}\nstatus: {conditions: [{type: Ready, status: Unknown, "
          "lastTransitionTime: '2026-03-10T09:00:00Z'}]}\n"}});
    const SnapshotPtr snapshot = load({gather, saved(sosreport("activating auto-restart"))});
    ASSERT_EQ(causesIn(snapshot).size(), 1);
    EXPECT_THAT(alarmsIn(*snapshot), Contains(HasSubstr("crio has failed on host plum-1.example.net")));
    EXPECT_THAT(alarmsIn(*snapshot), Contains(HasSubstr("node-not-ready")));
}

std::string listOf(std::string_view kind, std::string_view items)
{
    return concat("{\n    \"kind\": \"", kind,
                  "List\",\n    \"apiVersion\": \"v1\",\n    \"metadata\": {},\n    \"items\": [", items, "]\n}\n");
}

TEST(Dumps, ListsAreWholeAndLogsAreTheirPods)
{
    const std::string cart = R"({"metadata": {"name": "cart-1", "namespace": "shop"}})";
    const std::string nodes = listOf("Node", R"({"metadata": {"name": "plum-1"}})");
    const std::string line = R"({"kind": "Pod", "apiVersion": "v1", "metadata": {"name": "logged"}} {")";
    const std::string log = concat("==== START logs for container web of pod shop/cart-1 ====\n", line,
                                   "==== END logs for container web of pod shop/cart-1 ====\n");
    const std::vector<Files> forms{{{"dump.txt", nodes + listOf("Pod", cart) + log + listOf("Service", "")}},
                                   {{"nodes.json", nodes},
                                    {"shop/pods.json", listOf("Pod", cart)},
                                    {"shop/cart-1/logs.txt", log},
                                    {"shop/replication-controllers.json", listOf("ReplicationController", "")}},
                                   {{"b/cluster-resources/nodes.json", nodes},
                                    {"b/cluster-resources/pods/shop.json", concat("[", cart, "]")},
                                    {"b/cluster-resources/pods/logs/shop/cart-1/web.log", line}}};
    for (const Files& files : forms) {
        SCOPED_TRACE(files.begin()->first);
        const SnapshotPtr snapshot = load({saved(files)});
        const Cluster& cluster = snapshot->clusters().at(0);
        EXPECT_EQ(snapshot->problems().size(), 0);
        EXPECT_EQ(snapshot->objectCount(), 2);
        EXPECT_TRUE(cluster.listed(kinds::Node) && cluster.listed(kinds::Pod, "shop"));
        EXPECT_FALSE(cluster.listed(kinds::Pod, "other"));
        const auto logs = cluster.logsOf("shop", "cart-1");
        ASSERT_EQ(logs.size(), 1);
        EXPECT_EQ(logs[0]->container, "web");
        EXPECT_EQ(snapshot->text(sourceRange(logs[0]->file, logs[0]->begin, logs[0]->end)).value(), line);
    }
}

TEST(Bundles, AnExportHidesTheHostsAndGivesTheSameFindings)
{
    const std::string crashing
        = R"({"metadata": {"name": "cart-1", "namespace": "shop"}, "status": {"phase": "Running", "containerStatuses": [)"
          R"({"name": "web", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}}]}})";
    const std::string log
        = "==== START logs for container web of pod shop/cart-1 ====\netcdserver: mvcc: database space exceeded\n"
          "==== END logs for container web of pod shop/cart-1 ====\n";
    const std::vector<Files> inputs{
        logBundle(etcdWait),
        sosreport("failed failed"),
        {{"dump.txt", listOf("Node", "") + listOf("Pod", crashing) + log}},
        {{"b/cluster-resources/pods/shop.json", listOf("Pod", crashing)}},
        {{".openshift_install.log",
          "level=info msg=Waiting up to 40m0s for the cluster at https://api.plum.example.net:6443 to initialize...\n"
          "level=error msg=Cluster operator dns Degraded is True with DNSDegraded: no pods\n"
          "level=fatal msg=failed to initialize the cluster\n"}}};
    for (const Files& files : inputs) {
        SCOPED_TRACE(files.begin()->first);
        const std::string out = scratchFolder();
        const Output output
            = gatherscope({"export", saved(files), "-o", out + "/x.tar.gz", "--alias-map", out + "/map.json"});
        EXPECT_THAT(output.err, Not(HasSubstr("same findings")));
        const SnapshotPtr reopened = load({out + "/x.tar.gz"});
        EXPECT_EQ(alarmsIn(*reopened).size(), alarmsIn(*load({saved(files)})).size());
        for (const auto& index : reopened->files())
            EXPECT_THAT(index->file.path + index->file.content->text().value(),
                        Not(testing::ContainsRegex("plum[-.]|192\\.0\\.2")));
    }
}

TEST(LogBundle, ItsExportHasTheSameHostsAndTimes)
{
    Files files = logBundle(etcdWait);
    for (const char* host : {"192.0.2.12", "192.0.2.13"})
        files[concat("log-bundle-20260310104500/control-plane/", host, "/journals/kubelet.log")] = said(40, "calm");
    const std::string out = scratchFolder();
    gatherscope({"export", saved(files), "-o", out + "/x.tar.gz", "--alias-map", out + "/map.json"});
    const SnapshotPtr reopened = load({out + "/x.tar.gz"});
    const Finding& finding = causesIn(reopened).at(0);
    EXPECT_EQ(std::get<std::vector<std::string>>(finding.fact("controlPlaneHosts")).size(), 3);
    EXPECT_EQ(finding.since, at("2026-03-10T10:02:00Z"));
}

TEST(Dumps, AListThatSomeoneSavedIsNotTakenToBeWhole)
{
    const SnapshotPtr snapshot = load({saved(
        {{"shop/pods.json",
          R"({"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "namespace": "shop"}}]})"}})});
    EXPECT_FALSE(snapshot->clusters().at(0).listed(kinds::Pod, "shop"));
}

} // namespace
} // namespace gs::test
