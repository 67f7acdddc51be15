#include "core/analysis/placement/PendingPods.h"
#include "core/model/Kinds.h"
#include "tests/placement/Objects.h"

#include <random>

namespace gs::test::causes {

namespace {

const std::string apart = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                          "[{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}";
const std::string gpuTaint = "taints: [{key: gpu, value: only, effect: NoSchedule}]";

TEST(Placement, NamesTheTaintThatTheSchedulerLeavesOut)
{
    const SnapshotPtr snapshot = gatherOf({host("master-0", masterTaint), host("worker-0", gpuTaint),
                                           refusedPod("tolerations: [{key: gpu, value: some}]",
                                                      "0/2 nodes are available: 2 node(s) had untolerated taint(s).")})
                                     .snapshot();
    EXPECT_THAT(alarmTitles(snapshot), isOnly("the taint gpu=only of 1 node (worker-0)"));
    const Finding& finding = causesIn(snapshot).at(0);
    EXPECT_EQ(finding.insight, Insight::Computed);
    EXPECT_THAT(quotedEvidence(*snapshot, finding), testing::AllOf(HasSubstr("value: some"), HasSubstr("value: only")));
}

TEST(Placement, NodesThatItWasNeverMeantForTakeNoBlameInAnyOrder)
{
    const std::array<std::string, 4> closed{masterTaint, gpuTaint, masterTaint + ", unschedulable: true",
                                            "taints: [{key: node-role.kubernetes.io/infra, effect: NoExecute}]"};
    std::mt19937 random(7);
    for (int round = 0; round < 20; ++round) {
        std::vector<Yaml> objects{host("worker-5"), runningPod("shop/db-abc-1", "worker-5", requesting("cpu: 2500m")),
                                  refusedPod(requesting("cpu: 2"))};
        for (int i = 0; i < 4; ++i)
            objects.push_back(
                host(concat(random() % 2 == 0 ? "master-" : "worker-", std::to_string(random() % 2 * 6 + unsigned(i))),
                     closed.at(random() % closed.size())));
        EXPECT_THAT(alarmTitles(objects), isOnly("its cpu request of 2 (at most 1500m is left)"))
            << join(objects, "\n");
    }
}

TEST(Placement, ACordonIsTheCauseOnlyWhereLiftingItWouldHelp)
{
    const auto with = [](std::string_view request) {
        return alarmTitles({host("worker-0", cordon(2h)), host("worker-1"),
                            runningPod("shop/db-abc-1", "worker-1", requesting("cpu: 3")),
                            refusedPod(requesting(request))});
    };
    EXPECT_THAT(with("cpu: 2"), isOnly("worker-0 is cordoned"));
    EXPECT_THAT(with("cpu: 5"), isOnly("cpu request of 5"));
}

TEST(Placement, TellsSelectorFromAffinityAndNamesWhatIsMissing)
{
    const auto with = [](std::string_view spec) {
        return alarmTitles(
            {host("master-0", masterTaint), host("worker-0", "", "disk: hdd, size: '4'"), refusedPod(spec)});
    };
    EXPECT_THAT(with("nodeSelector: {size: '4', disk: ssd}"), isOnly("for want of the label disk=ssd"));
    EXPECT_THAT(
        with(
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: size, operator: Gt, values: ['4']}]}]}}}"),
        isOnly("node affinity (size>4)"));
    EXPECT_THAT(with("nodeSelector: {node-role.kubernetes.io/master: ''}"),
                isOnly("taint node-role.kubernetes.io/master"));
    EXPECT_THAT(with(requesting("example.com/fpga: 1")), isOnly("example.com/fpga request of 1 (at most 0"));
    EXPECT_THAT(with("initContainers: [{restartPolicy: Always, resources: {requests: {memory: 5Gi}}}], "
                     + requesting("memory: 4Gi")),
                isOnly("memory request of 9Gi"));
}

TEST(Placement, AntiAffinityIsExcusedOnlyWhileARivalMayLeave)
{
    const auto beside = [](const Yaml& rival, const Yaml& more = host("master-0", masterTaint)) {
        return alarmTitles({host("worker-0"), rival, more, refusedPod(apart, "", 1min)});
    };
    const Yaml sibling = runningPod("shop/web-abc-2", "worker-0");
    const Yaml older = replaced(replaced(sibling, "hash: abc", "hash: old"), "name: web-abc}", "name: web-old}");
    const auto rollout = [](std::string_view replicas) {
        return object("apps/v1", "Deployment", "shop/web",
                      concat("spec: {replicas: ", replicas, ", strategy: {rollingUpdate: {maxUnavailable: 25%}}}"));
    };
    EXPECT_THAT(beside(sibling), isOnly("anti-affinity rules out 1 node (app=web; kubernetes.io/hostname)"));
    EXPECT_THAT(beside(runningPod("shop/web-abc-2", "worker-0", "", "deletionTimestamp: " + ago(0s))), IsEmpty());
    EXPECT_THAT(beside(older, rollout("4")), IsEmpty());
    EXPECT_THAT(beside(older, rollout("1")), isOnly("anti-affinity"));
}

TEST(Placement, AMessageThatTheStateContradictsIsNotRepeated)
{
    const char* stale = "0/1 nodes are available: 1 node(s) were unschedulable.";
    EXPECT_THAT(alarmTitles({host("worker-0"), refusedPod("", stale, 1min)}), IsEmpty());
    EXPECT_THAT(alarmTitles({host("worker-0"), refusedPod("", stale)}), isOnly("worker-0 would take it now"));
    // A gather lacks most pods, so room that it seems to show proves nothing.
    EXPECT_THAT(alarmTitles({host("worker-0"),
                             refusedPod(requesting("cpu: 1"), "0/1 nodes are available: 1 Insufficient cpu.")}),
                isOnly("cpu request of 1"));
}

TEST(Placement, ReadsTheSchedulersWordsOfEveryReleaseWhereverTheyStand)
{
    const std::string masters = "3 node(s) had untolerated taint {node-role.kubernetes.io/master: }";
    for (
        const auto& [message, cause] : std::vector<std::pair<std::string, std::string>>{
            {"0/5 nodes are available: 2 Insufficient memory, " + masters
                 + ". preemption: 0/5 nodes are available: 5 No preemption victims found for incoming pod.",
             "its memory request"},
            {"0/5 nodes are available: 2 Insufficient cpu, 3 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate.",
             "its cpu request"},
            {"0/5 nodes are available: 2 Too many pods, 3 node(s) had taints that the pod didn't tolerate.",
             "as many pods"},
            {"0/3 nodes are available: 1 node(s) were unschedulable, 2 Insufficient nvidia.com/gpu.", "nvidia.com/gpu"},
            {"0/4 nodes are available: 1 node(s) had untolerated taint {tier: gold}, " + masters + ".",
             "taint tier=gold of 1 node"},
            {"0/3 nodes are available: " + masters + ".", "no workers"},
            {"0/5 nodes are available: 2 node(s) didn't match node selector, " + masters + ".",
             "2 nodes do not match its node selector"},
            {"0/5 nodes are available: 2 node(s) had volume node affinity conflict, " + masters + ".",
             "its volume is tied"},
            {"0/5 nodes are available: 2 node(s) didn't match PersistentVolume's node affinity, 3 node(s) had untolerated taint(s).",
             "its volume is tied"},
            {"0/2 nodes are available: 2 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.",
             "cloud controller manager"},
            {"0/2 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.",
             "not healthy (disk-pressure)"},
            {"0/2 nodes are available: 2 node(s) didn't match pod affinity rules, 2 node(s) didn't match pod affinity/anti-affinity.",
             "its pod affinity"},
            {"0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules.",
             "is cordoned, and its pod anti-affinity rules out 2"},
            {"0/3 nodes are available: persistentvolumeclaim \"data\" not found.", "claim data does not exist"},
            {"No nodes are available that match all of the predicates: Insufficient cpu (2), MatchNodeSelector (3).",
             "its cpu request"},
            {"no nodes available to schedule pods", "no node has joined"}}) {
        SCOPED_TRACE(message);
        EXPECT_THAT(alarmTitles({refusedPod("", message)}), isOnly(cause));
        EXPECT_THAT(alarmTitles(loadText(message + "\n")), isOnly(cause));
        EXPECT_THAT(
            alarmTitles(loadText(
                "LAST SEEN   TYPE      REASON             OBJECT      MESSAGE\n3m          Warning   FailedScheduling   pod/web-1   "
                + message + "\n")),
            ElementsAre(testing::AllOf(HasSubstr("web-1"), HasSubstr(cause))));
    }
    EXPECT_THAT(
        alarmTitles(loadText("We keep getting 0/5 nodes are available: " + masters + ", 2\nInsufficient memory.\n")),
        isOnly("memory request"));
}

TEST(Placement, AnEventAboutAPodThatWasPlacedOrReplacedIsOver)
{
    const auto beside = [](std::string_view row) {
        return alarmTitles(loadText(concat(
            "$ oc get pods\nNAME READY STATUS RESTARTS AGE\n", row,
            "\n$ oc get events\nLAST SEEN TYPE REASON OBJECT MESSAGE\n",
            "9m Warning FailedScheduling pod/web-5d6f7b8c9d-b2c4d 0/3 nodes are available: 3 Insufficient cpu.\n")));
    };
    EXPECT_THAT(beside("web-5d6f7b8c9d-b2c4d 1/1 Running 0 9m"), IsEmpty());
    EXPECT_THAT(beside("web-66f7b8c9dd-x2c4d 1/1 Running 0 5m"), IsEmpty());
    EXPECT_THAT(beside("web-5d6f7b8c9d-b2c4d 0/1 Pending 0 9m"), isOnly("cpu"));
}

TEST(Placement, WhatADescriptionHidesIsTakenFromTheMessage)
{
    const auto node = [](std::string_view name) {
        return concat("$ oc describe node ", name, "\nName: ", name,
                      "\nRoles: worker\nLabels: kubernetes.io/hostname=", name,
                      "\nTaints: <none>\nUnschedulable: false\nEvents: <none>\n");
    };
    const auto selecting = [&](std::string_view selector) {
        return alarmTitles(loadText(concat(
            node("a"), node("b"),
            "$ oc describe pod web\nName: web\nNamespace: shop\nNode: <none>\nStatus: Pending\nQoS Class: BestEffort\nNode-Selectors: ",
            selector,
            "\nTolerations: <none>\nEvents:\n  Type     Reason            Age  From               Message\n  Warning  FailedScheduling  9m   default-scheduler  0/2 nodes are available: 2 node(s) didn't match Pod's node affinity/selector.\n")));
    };
    EXPECT_THAT(selecting("disk=ssd"), isOnly("label disk=ssd"));
    EXPECT_THAT(selecting("<none>"), isOnly("2 nodes do not match its node affinity"));
}

TEST(Placement, TheEndOfADescriptionIsEnough)
{
    const std::string tail
        = "$ oc describe pod web-1 | tail\nQoS Class: Burstable\nEvents:\n  Type     Reason            Age  From               Message\n"
          "  Warning  FailedScheduling  22m  default-scheduler  0/3 nodes are available: 3 Insufficient cpu.\n";
    EXPECT_THAT(alarmTitles(loadText(tail)), isOnly("web-1 cannot be scheduled"));
    EXPECT_THAT(alarmTitles(loadText(tail + "  Normal   Pulled            20m  kubelet            Image is present\n")),
                IsEmpty());
}

TEST(Placement, APodThatNobodyLookedAtPointsAtItsScheduler)
{
    const auto ignored = [](std::string_view spec, Duration age) {
        return pod("shop/web-abc-1", "phase: Pending, qosClass: BestEffort", spec, "creationTimestamp: " + ago(age));
    };
    const Yaml placedSince
        = pod("shop/db-abc-1", "phase: Running, conditions: [" + condition("PodScheduled", "True", 5min) + "]");
    EXPECT_THAT(alarmTitles({ignored("", 1h)}), isOnly("The scheduler is not working"));
    EXPECT_THAT(alarmTitles({ignored("schedulerName: batch", 1h), placedSince}),
                isOnly("asks for the scheduler batch"));
    EXPECT_THAT(alarmTitles({ignored("", 1h), placedSince}), IsEmpty());
    EXPECT_THAT(alarmTitles({ignored("schedulingGates: [{name: quota}]", 1h)}), IsEmpty());
    EXPECT_THAT(alarmTitles({ignored("", 2s)}), IsEmpty());
}

TEST(Placement, PodsOfOneShapeShareAVerdictAndNoFindingHoldsEveryNode)
{
    std::vector<Yaml> objects;
    for (int i = 0; i < 40; ++i) {
        objects.push_back(host("worker-" + std::to_string(i), cordon(2h)));
        objects.push_back(
            refusedPod(requesting(i == 0 ? "cpu: 2" : "cpu: 1"), "", 1h, "shop/web-abc-" + std::to_string(i)));
    }
    const RuleResult result = runRule("pod-unschedulable", gatherOf(objects).snapshot());
    std::set<const placement::Verdict*> verdicts;
    for (const auto& pending : result.snapshot->clusters().at(0).derived<placement::PendingPods>().all)
        verdicts.insert(pending.verdict.get());
    EXPECT_EQ(verdicts.size(), 2U);
    ASSERT_EQ(result.findings.size(), 1U);
    EXPECT_THAT(result.findings[0].title.english(), HasSubstr("40 nodes that could take it are cordoned (and 39 more"));
    EXPECT_LT(result.findings[0].suspects.size(), 40U);
}

TEST(Placement, TheMastersTaintAndAnUnrelatedCordonAreNotBlamedInTheSharedCases)
{
    REQUIRE_DATA();
    for (const auto& [name, cause] : {std::pair("volume-affinity", "its volume is tied"),
                                      std::pair("cloud-provider-taint", "cloud controller manager"),
                                      std::pair("unrelated-cordon.txt", "cpu request")})
        EXPECT_THAT(alarmTitles(load({dataPath(concat("wrong-answers/", name))})), isOnly(cause));
}

} // namespace

} // namespace gs::test::causes
