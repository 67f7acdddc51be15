#include "core/base/Text.h"
#include "tests/causes/Fixtures.h"

#include <QByteArray>

#include <random>

namespace gs::test::causes {

namespace {

constexpr std::string_view noNetwork
    = "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady";

std::vector<std::string> titlesOf(const SnapshotPtr& snapshot)
{
    std::vector<std::string> titles;
    for (const Finding& cause : causesIn(snapshot)) {
        if (cause.severity != Severity::Info)
            titles.push_back(cause.title.english());
    }
    return titles;
}

Yaml notReady(std::string_view message)
{
    return node("worker-0", condition("Ready", "False", 1h, "KubeletNotReady", message));
}

Yaml plugin(std::string_view suffix, std::string_view host, bool crashing)
{
    return object("v1", "Pod", concat("openshift-ovn-kubernetes/ovnkube-node-", suffix),
                  concat("spec: {hostNetwork: true, nodeName: ", host, "}, status: {phase: Running, conditions: [",
                         condition("Ready", crashing ? "False" : "True", 1h),
                         "], containerStatuses: [{name: ovn, state: ",
                         crashing ? "{waiting: {reason: CrashLoopBackOff}}" : "{running: {}}", "}]}"));
}

std::string nodeTable(std::string_view status, std::string_view runtime = "cri-o://1.29.1")
{
    return concat("$ oc get nodes -o wide\nNAME     STATUS     ROLES    AGE   VERSION   CONTAINER-RUNTIME\nanvil    ",
                  status, std::string(11 - status.size(), ' '), "worker   90d   v1.29.5   ", runtime, "\n");
}

/// Each row is an age in minutes, a reason and a message.
std::string eventTable(const std::vector<std::tuple<int, std::string, std::string>>& rows)
{
    std::string text
        = "$ oc get events -n default\nLAST SEEN   TYPE      REASON                    OBJECT       MESSAGE\n";
    for (const auto& [minutes, reason, message] : rows) {
        std::string age = concat(std::to_string(minutes), "m");
        age.resize(12, ' ');
        text += concat(age, "Normal    ", reason, std::string(26 - reason.size(), ' '), "node/anvil   ", message, "\n");
    }
    return text;
}

std::string base64(std::string_view bytes)
{
    return QByteArray(bytes.data(), qsizetype(bytes.size())).toBase64().toStdString();
}

/// As in DER, the name is followed by a byte that reads as "0".
Yaml joinRequest(std::string_view name, std::string_view host, Duration age, bool approved = false)
{
    const std::string subject = concat("system:node:", host);
    const std::string der = concat("\x13\x0csystem:nodes1\x13", char(subject.size()), subject, "0Y0\x13");
    return object("certificates.k8s.io/v1", "CertificateSigningRequest", name,
                  concat("spec: {username: 'system:serviceaccount:mco:node-bootstrapper', request: ",
                         base64(concat("-----BEGIN CERTIFICATE REQUEST-----\n", base64(der),
                                       "\n-----END CERTIFICATE REQUEST-----\n")),
                         "}, status: {conditions: [", approved ? "{type: Approved, status: 'True'}" : "", "]}"),
                  "creationTimestamp: " + ago(age));
}

TEST(CausesNodes, TheTitleTellsTheFaultsApart)
{
    const std::pair<Yaml, std::string> cases[]
        = {{node("worker-0", condition("Ready", "Unknown", 1h)), "its kubelet has stopped reporting"},
           {notReady(concat("[container runtime is down, PLEG is not healthy, ", noNetwork, "]")),
            "its container runtime is down"},
           {notReady("PLEG is not healthy: pleg was last seen active 9m ago"),
            "its container runtime does not answer in time"},
           {notReady(noNetwork), "its network plug-in has not set up the pod network"},
           {notReady("node is shutting down"), "its host is shutting down"}};
    for (const auto& [yaml, cause] : cases) {
        const auto snapshot = gatherOf({yaml}).snapshot();
        ASSERT_THAT(titlesOf(snapshot), ElementsAre("Node worker-0 is not ready: " + cause));
        EXPECT_EQ(causesIn(snapshot)[0].insight, Insight::Computed);
    }
    EXPECT_THAT(titlesOf(gatherOf({notReady("something new")}).snapshot()), ElementsAre("Node worker-0 is not ready"));
}

TEST(CausesNodes, TheNetworkPodIsNamedAndWaitingPodsFoldUnderTheNode)
{
    for (const Yaml& host :
         {notReady(noNetwork), node("worker-0"), node("worker-0", condition("NetworkUnavailable", "True", 1h))}) {
        const auto snapshot
            = gatherOf({host, node("worker-1"), plugin("bbbbb", "worker-0", true), plugin("ccccc", "worker-1", false),
                        waitingPod("shop/web-abc-1", "ContainerCreating", ""), stalledDeployment("shop/web")})
                  .snapshot();
        ASSERT_THAT(titlesOf(snapshot),
                    ElementsAre(HasSubstr("pod openshift-ovn-kubernetes/ovnkube-node-bbbbb is down")));
        EXPECT_EQ(causesIn(snapshot)[0].subject.name, "worker-0");
        EXPECT_THAT(rulesOf(causesIn(snapshot)[0].explains), Contains("deployment-stalled"));
    }
}

TEST(CausesNodes, ADescribedNodeLacksTheProxyThatTheOthersHave)
{
    const auto described
        = [](std::string_view name, std::string_view pod, int total = 1, std::string_view os = "linux") {
              return concat("Name:               ", name,
                            "\nRoles:              worker\nLabels:             kubernetes.io/os=", os,
                            "\nNon-terminated Pods:          (", std::to_string(total),
                            " in total)\n"
                            "  Namespace    Name    CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age\n"
                            "  ---------    ----    ------------  ----------  ---------------  -------------  ---\n"
                            "  kube-system  ",
                            pod, "  0 (0%)  0 (0%)  0 (0%)  0 (0%)  9d\nEvents:  <none>\n\n\n");
          };
    const std::string others
        = "$ oc describe nodes\n" + described("bench", "kube-proxy-bbbbb") + described("clamp", "kube-proxy-ccccc");
    EXPECT_THAT(titlesOf(loadText(others + described("anvil", "web"))),
                ElementsAre("Node anvil has no working kube-proxy: DaemonSet kube-system/kube-proxy has no pod there"));
    EXPECT_THAT(titlesOf(loadText(others + described("anvil", "web", 7))), IsEmpty()) << "its list was cut";
    EXPECT_THAT(titlesOf(loadText(others + described("anvil", "web", 1, "windows"))), IsEmpty());
    const std::string emptied
        = replaced(described("anvil", "web"), "Non-term", "Taints:             repair=true:NoExecute\nNon-term");
    EXPECT_THAT(titlesOf(loadText(others + emptied)), IsEmpty());
}

TEST(CausesNodes, ATableTakesItsCauseFromWhatStillHolds)
{
    EXPECT_THAT(titlesOf(loadText(nodeTable("NotReady", "cri-o://Unknown"))),
                ElementsAre(HasSubstr("runtime is down")));
    const auto withRecovery = [](std::string_view status, int minutes) {
        return titlesOf(loadText(nodeTable(status)
                                 + eventTable({{minutes, "NodeReady", "Node anvil status is now: NodeReady"},
                                               {20, "ContainerGCFailed", "dial unix /run/crio/crio.sock: gone"}})));
    };
    EXPECT_THAT(withRecovery("NotReady", 30), ElementsAre(HasSubstr("runtime is down")));
    EXPECT_THAT(withRecovery("NotReady", 10), ElementsAre("Node anvil is not ready"));
    EXPECT_THAT(withRecovery("Ready", 30), IsEmpty());
}

TEST(CausesNodes, OfEventsAloneTheLatestCountsInAnyOrder)
{
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
        std::vector<std::tuple<int, std::string, std::string>> rows;
        for (int minutes = 10; minutes < 50; minutes += 10)
            rows.emplace_back(minutes, random() % 2 ? "NodeHasDiskPressure" : "NodeHasNoDiskPressure",
                              concat("change ", std::to_string(minutes)));
        const bool holds = std::get<1>(rows.front()) == "NodeHasDiskPressure";
        std::ranges::shuffle(rows, random);
        EXPECT_EQ(titlesOf(loadText(eventTable(rows))),
                  std::vector<std::string>(holds, "Node anvil is short of disk space"));
    }
}

TEST(CausesNodes, RequestsBelongToTheHostInTheirSubject)
{
    const auto lost
        = [](std::string_view name, Duration age) { return node(name, condition("Ready", "Unknown", age)); };
    const auto snapshot
        = gatherOf({lost("worker-1", 2h), lost("worker-10", 5h), joinRequest("csr-a", "worker-1", 1h),
                    joinRequest("csr-b", "worker-2", 50min), joinRequest("csr-c", "worker-2", 5min, true),
                    node("worker-3"), joinRequest("csr-d", "worker-3", 9h)})
              .snapshot();
    EXPECT_THAT(
        titlesOf(snapshot),
        ElementsAre("Host worker-1 cannot join: 1 kubelet certificate request awaits approval, the oldest being csr-a",
                    HasSubstr("worker-10 is not ready")));
}

TEST(CausesNodes, AnUpdateThatRanOutOfSpaceIsNoChangeByHand)
{
    const auto snapshot
        = gatherOf(
              {node("worker-0", "", "",
                    {{"state", "Degraded"},
                     {"reason",
                      "unexpected on-disk state validating against new: expected target osImageURL \"a\", have \"b\"; "
                      "possible root cause: error: Writing objects: No space left on device"}})})
              .snapshot();
    EXPECT_THAT(titlesOf(snapshot), ElementsAre(HasSubstr("operating system cannot be updated")));
}

} // namespace

} // namespace gs::test::causes
