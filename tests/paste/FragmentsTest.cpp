// What people paste that is no whole object.

#include "core/analysis/Events.h"
#include "core/model/Kinds.h"
#include "tests/support/Support.h"

#include <random>

namespace gs::test {
namespace {

std::vector<std::string> alarmsOf(const std::string& text)
{
    return alarmsIn(*loadText(text));
}

std::string eachLine(const std::string& text, const std::string& left, const std::string& right)
{
    return left + replaced(text, "\n", right + "\n" + left) + right + "\n";
}

const std::string unsatisfiable = "constraints not satisfiable: no operators found in channel fast of package kiln in "
                                  "the catalog referenced by subscription kiln, subscription kiln exists";

TEST(Fragments, AConditionIsReadInEveryFormAndQuoting)
{
    const std::vector<std::string> forms{
        "- message: '" + unsatisfiable
            + "'\n  reason: ConstraintsNotSatisfiable\n  status: \"True\"\n  type: ResolutionFailed",
        "message: '" + unsatisfiable
            + "'\n      reason: ConstraintsNotSatisfiable\n      status: \"True\"\n      type: ResolutionFailed",
        "  - lastTransitionTime: \"2025-05-02T08:00:00Z\"\n    message: '" + unsatisfiable
            + "'\n    reason: ConstraintsNotSatisfiable",
        "    \"message\": \"" + unsatisfiable + "\",\n    \"status\": \"True\",\n    \"type\": \"ResolutionFailed\"",
        "    Message:  " + unsatisfiable
            + "\n    Reason:   ConstraintsNotSatisfiable\n    Status:   True\n    Type:     ResolutionFailed",
        unsatisfiable,
        replaced(unsatisfiable, "kiln in the", "kiln in\nthe")};
    for (const std::string& form : forms) {
        for (const std::string& text : {form, "Since Monday:\n```\n" + form + "\n```\nAny ideas?",
                                        eachLine(form, "> ", ""), eachLine(form, "`", "`")})
            EXPECT_THAT(alarmsOf(text), ElementsAre(HasSubstr("olm-not-in-catalog: Subscription kiln"))) << text;
    }
}

TEST(Fragments, TheKindComesFromTheTypeTheReasonOrTheWording)
{
    for (const auto& [members, title] : std::map<std::string, std::string>{
             {"type: Ready, status: Unknown, reason: NodeStatusUnknown", "A node is not ready"},
             {"type: Degraded, status: 'True', message: 'KilnControllerDegraded: cold'", "An operator is degraded"},
             {"type: Installed, status: 'False', reason: Failed, message: due to missing ServiceAccount",
              "account of a ClusterExtension does not"},
             {"type: NodeDegraded, status: 'True', message: cold", "A pool is degraded"},
             {"type: Progressing, status: 'False', reason: ProgressDeadlineExceeded", "A Deployment cannot roll out"},
             {"type: PodScheduled, status: 'False', message: '3 Insufficient cpu'", "A pod cannot be scheduled"}})
        EXPECT_THAT(alarmsOf("conditions:\n- " + replaced(members, ", ", "\n  ")), ElementsAre(HasSubstr(title)))
            << members;
}

TEST(Fragments, RowsOfADescriptionNeedNoHead)
{
    const std::string time = "Fri, 02 May 2025 09:00:00 +0100   ";
    EXPECT_THAT(alarmsOf("  DiskPressure   False   " + time + time + "KubeletHasNoDiskPressure   no pressure\n"
                         + "  Ready          False   " + time + time
                         + "KubeletNotReady            PLEG is not healthy\n"),
                ElementsAre(HasSubstr("A node is not ready")));
    EXPECT_THAT(
        alarmsOf(
            "  Available     False   MinimumReplicasUnavailable\n  Progressing   False   ProgressDeadlineExceeded\n"),
        ElementsAre(HasSubstr("A Deployment cannot roll out")));
    EXPECT_THAT(alarmsOf("  Warning  BackOff  2m (x40 over 10m)  kubelet  Back-off restarting failed container web\n"),
                ElementsAre(HasSubstr("A container of a Pod keeps ending")));
}

TEST(Fragments, AContainersStateIsAPods)
{
    for (
        const std::string text :
        {"lastState:\n  terminated:\n    exitCode: 137\n    reason: OOMKilled\nname: web\nstate:\n  waiting:\n    reason: CrashLoopBackOff",
         "lastState:\nterminated:\nexitCode: 137\nreason: OOMKilled\nname: web\nstate:\nwaiting:\nreason: CrashLoopBackOff",
         R"({"lastState": {"terminated": {"reason": "OOMKilled"}}, "state": {"waiting": {"reason": "CrashLoopBackOff"}}})",
         "    State:       Waiting\n      Reason:    CrashLoopBackOff\n    Last State:  Terminated\n      Reason:    OOMKilled"})
        EXPECT_THAT(alarmsOf(text), ElementsAre("pod-out-of-memory: A pod keeps running out of memory")) << text;
}

TEST(Fragments, HealthyConditionsRaiseNoAlarmWhereverTheyAreCut)
{
    const std::string text = R"(status:
  conditions:
  - lastTransitionTime: "2025-05-02T08:00:00Z"
    message: 'NodeControllerDegraded: All master nodes are ready'
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2025-05-02T08:00:00Z"
    message: 'StaticPodsAvailable: 3 nodes are active'
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2025-05-02T08:00:00Z"
    status: "False"
    type: Progressing
)";
    std::mt19937 random(17);
    for (int i = 0; i < 60; ++i) {
        const std::string cut = text.substr(random() % text.size(), random() % text.size() + 1);
        EXPECT_THAT(alarmsOf(cut), IsEmpty()) << cut;
    }
}

TEST(Fragments, AStatusJoinsTheOnlyObjectOfItsKindButNotAnotherKindsCommand)
{
    const std::string failed = "conditions:\n- type: ResolutionFailed\n  status: \"True\"\n  message: cold\n";
    const SnapshotPtr snapshot
        = loadText("$ oc get sub -n ops\nNAME PACKAGE SOURCE CHANNEL\nkiln kiln my-tools stable\n"
                   "$ oc get pod web -n ops\nweb 1/1 Running 0 3d\n\nIt has\n"
                   + failed);
    const Cluster& cluster = snapshot->clusters().at(0);
    ASSERT_EQ(cluster.objects().size(), 2U);
    EXPECT_TRUE(conditionOf(*cluster.find(kinds::Subscription, "ops", "kiln"), "ResolutionFailed").isTrue());
}

TEST(Fragments, EventRowsAreReadInEveryLayout)
{
    const std::string message = "MountVolume.SetUp failed for volume \"conf\" : configmap \"conf\" not found";
    for (const std::string& text :
         {"LAST SEEN   TYPE   REASON   OBJECT   MESSAGE\n3m   Warning   FailedMount   pod/web   " + message,
          "shop   3m (x4 over 9m)   Warning   FailedMount   pod/web   " + message,
          "3m   Warning   FailedMount   pod/web   kubelet, w0   " + message + "   9m   4   web.0123456789abcdef",
          "3m   9m   4   web.0123456789abcdef   Pod   Warning   FailedMount   kubelet, w0   " + message,
          "  Warning  FailedMount  3m (x4 over 9m)  kubelet  " + message,
          "  Warning  FailedMount  3m (x4 over 9m)  kubelet  " + replaced(message, " : ", " :\n")}) {
        const SnapshotPtr snapshot = loadText(text);
        const std::vector<Event>& events = snapshot->clusters().at(0).derived<AllEvents>().events;
        ASSERT_EQ(events.size(), 1U) << text;
        EXPECT_EQ(events[0].message, message) << text;
        EXPECT_TRUE(events[0].subject.is(kinds::Pod)) << text;
    }
}

TEST(Fragments, TheSchedulersRefusalHoldsUntilThePodIsPlaced)
{
    const std::string refused = "9m Warning FailedScheduling pod/web 0/3 nodes are available: 3 Insufficient cpu.\n";
    EXPECT_THAT(alarmsOf(refused), ElementsAre(HasSubstr("Pod web cannot be scheduled: no node has room")));
    EXPECT_THAT(alarmsOf(refused + "8m Normal Pulled pod/web Pulled the image\n"), IsEmpty());
}

TEST(Fragments, TheSummaryOfAGatherGivesOperatorsAndTheVersion)
{
    const SnapshotPtr snapshot = loadText(R"(Reprinting Cluster State:
ClusterVersion: Updating to "4.16.9" from "4.16.8" for About an hour: Working towards 4.16.9: 700 of 900 done
ClusterOperators:
	clusteroperator/console is not available (No route (yet)) because All is well
	clusteroperator/etcd is degraded because EtcdMembersDegraded: 2 of 3
NodeControllerDegraded: one is away
	clusteroperator/dns is progressing: Have 2, want 3
	clusteroperator/storage is missing
)");
    const Cluster& cluster = snapshot->clusters().at(0);
    const auto condition = [&](std::string_view name, std::string_view type) {
        return conditionOf(*cluster.find(kinds::ClusterOperator, "", name), type);
    };
    ASSERT_EQ(cluster.all(kinds::ClusterOperator).size(), 3U);
    EXPECT_EQ(condition("console", "Available").message, "No route (yet)");
    EXPECT_FALSE(condition("console", "Degraded").isTrue());
    EXPECT_THAT(condition("etcd", "Degraded").message, testing::EndsWith("one is away"));
    EXPECT_TRUE(condition("dns", "Degraded").isFalse());
    EXPECT_EQ(cluster.clusterVersion()->status()["history"].item(1)["version"].text(), "4.16.8");
}

TEST(Fragments, WhateverAProgramSaidIsRead)
{
    for (const std::string text : {"Warning: kiln \"a\" is deprecated", "failed to fire kiln: heating: too damp",
                                   "May 02 08:00:00 w0 kernel: kiln0: link is up",
                                   "* kiln.service - Kiln\n   Loaded: loaded\n   Active: active (running)"}) {
        const SnapshotPtr snapshot = loadText("I see this\n" + text);
        EXPECT_EQ(snapshot->clusters().size(), 1U) << text;
        EXPECT_THAT(alarmsIn(*snapshot), IsEmpty());
    }
    EXPECT_THAT(
        alarmsOf(
            "$ systemctl status kiln\n* kiln.service - Kiln\n   Loaded: loaded\n   Active: failed (Result: exit-code)"),
        ElementsAre("unit-failing: The unit kiln.service fails"));
}

TEST(Fragments, OnlyAnEmptyClassKeepsAClaimFromProvisioning)
{
    const auto claim = [](std::string_view spec, std::string_view phase) {
        return alarmsOf(concat("$ oc get pvc data -o yaml\nspec:\n  ", spec, "\nstatus:\n  phase: ", phase, "\n"));
    };
    EXPECT_THAT(claim("storageClassName: \"\"", "Pending"), ElementsAre(HasSubstr("it has no storage class")));
    EXPECT_THAT(claim("storageClassName: \"\"", "Bound"), IsEmpty());
    EXPECT_THAT(claim("volumeMode: Block", "Pending"), IsEmpty());
}

} // namespace
} // namespace gs::test
