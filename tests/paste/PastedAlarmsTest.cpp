// Which pastes raise an alarm, and about what.

#include "core/analysis/update/UpdateStatus.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

using testing::UnorderedElementsAre;

std::vector<std::string> alarmsOf(const std::string& text)
{
    return alarmsIn(*loadText(text));
}

std::string operators(std::string_view rows)
{
    return concat("$ oc get co\nNAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE\n", rows, "\n");
}

std::string version(std::string_view row)
{
    return concat("$ oc get clusterversion\nNAME VERSION AVAILABLE PROGRESSING SINCE STATUS\nversion ", row, "\n");
}

TEST(PastedAlarms, ABareStatusGoesWhereTheCommandSaysWhateverTheProse)
{
    const auto after = [](std::string_view prose) {
        return alarmsOf(concat("$ oc get nodes\nw0 Ready worker 3d v1.30.4\n$ oc get co dns -o yaml\n", prose,
                               "\nstatus:\n  conditions:\n  - type: Degraded\n    status: \"True\"\n"));
    };
    for (const std::string_view prose : {"It gives:", "Unlike the ingress operator, it shows:", "And ingress:",
                                         "After node w1 was rebooted:", "The ingress operator is fine."})
        EXPECT_THAT(after(prose), ElementsAre(HasSubstr("Operator dns is degraded"))) << prose;
}

TEST(PastedAlarms, AnInstallIsGivenItsTime)
{
    const auto table = [](std::string_view age) {
        return operators(concat("authentication False True True ", age, " no route\netcd 4.17.3 True True True 9m"));
    };
    EXPECT_THAT(alarmsOf(table("14m")), IsEmpty());
    EXPECT_EQ(alarmsOf(table("95m")).size(), 2U);
    EXPECT_THAT(alarmsOf(version("False True 50m Working towards 4.17.3") + table("45m")), IsEmpty());
    EXPECT_EQ(alarmsOf(version("False True 2h Working towards 4.17.3") + table("14m")).size(), 2U);
}

TEST(PastedAlarms, SinceIsTheAgeOfAvailability)
{
    const auto table = [](std::string_view age) {
        return operators(concat("console 4.17.3 False True True ", age, " no route\ndns 4.17.3 True False False 9d"));
    };
    const std::string updating
        = version("4.17.3 True True 31m Unable to apply 4.17.4: the cluster operator console is not available");
    EXPECT_THAT(alarmsOf(table("2m10s")), IsEmpty());
    EXPECT_THAT(alarmsOf(updating + table("45s")), IsEmpty());
    EXPECT_EQ(alarmsOf(updating + table("6m")).size(), 2U);
    EXPECT_EQ(alarmsOf(table("999999y")).size(), 1U);
    EXPECT_EQ(alarmsOf(table("<invalid>")).size(), 1U);
    EXPECT_EQ(
        alarmsOf(operators("dns 4.17.3 False False False 1m") + operators("dns 4.17.3 False False False 9m")).size(),
        1U);
    // It does not say for how long an available operator has been degraded.
    const SnapshotPtr degraded = loadText(operators("dns 4.17.3 True False True 9d"));
    EXPECT_EQ(findingsOf(*degraded, "operator-degraded").at(0)->severity, Severity::Warning);
}

TEST(PastedAlarms, ANodeThatHasJustJoinedNeedNotBeReady)
{
    EXPECT_THAT(alarmsOf("$ oc get nodes\nw0 NotReady worker 20s v1.30.4\nw1 NotReady worker 2d v1.30.4\n"),
                ElementsAre(HasSubstr("w1")));
}

TEST(PastedAlarms, APendingPodIsExplainedByItsEvent)
{
    const auto tables = [](std::string_view podFlag, std::string_view row, std::string_view eventFlag,
                           std::string_view message) {
        return concat("$ oc get pods", podFlag, "\nNAME READY STATUS RESTARTS AGE\nweb-1 0/1 ", row,
                      "\n$ oc get events", eventFlag, "\nLAST SEEN TYPE REASON OBJECT MESSAGE\n",
                      "9s (x3 over 1m) Warning FailedScheduling pod/web-1 0/3 nodes are available: ", message, "\n");
    };
    for (const std::string_view podFlag : {"", " -n shop"}) {
        for (const std::string_view eventFlag : {"", " -n shop"})
            EXPECT_THAT(alarmsOf(tables(podFlag, "Pending 0 12m", eventFlag, "3 Insufficient cpu.")),
                        ElementsAre(HasSubstr("no node has room for it")));
    }
    EXPECT_THAT(alarmsOf(tables(" -n a", "Pending 0 12m", " -n b", "3 Insufficient cpu.")),
                ElementsAre(HasSubstr("b/web-1")));
    EXPECT_THAT(alarmsOf(tables("", "Init:0/1 0 12m", "", "3 Insufficient cpu.")), IsEmpty());
    EXPECT_THAT(
        alarmsOf(tables("", "Pending 0 12m", "", "3 Insufficient cpu.\n2s Normal Scheduled pod/web-1 Assigned")),
        IsEmpty());
    EXPECT_THAT(alarmsOf(tables("", "Pending 0 70s", "", "3 didn't match pod anti-affinity rules")), IsEmpty());
    EXPECT_EQ(alarmsOf(tables("", "Pending 0 70m", "", "3 didn't match pod anti-affinity rules")).size(), 1U);
}

TEST(PastedAlarms, PipeTablesAreTables)
{
    for (
        const std::string text :
        {"| Name | Version | Available | Progressing | Degraded | Since | Message |\n|---|:-:|---|---|---|---|---|\n"
         "| **console** | | False | True | False | 3h | no route |\n| `dns` | 4.17.3 | True | False | False | 3d | |\n",
         "See:\r\n||NAME||VERSION||AVAILABLE||PROGRESSING||DEGRADED||SINCE||MESSAGE||\r\n"
         "|{{console}}| |False|True|False|3h|no route|\r\n|dns|4.17.3|True|False|False|3d| |\r\n",
         "> NAME | VERSION | AVAILABLE | PROGRESSING | DEGRADED | SINCE | MESSAGE\n> --- | --- | ---\n"
         "> console | | False | True | False | 3h | no route\n> dns | 4.17.3 | True | False | False | 3d |\n",
         "|console|4.17.3|False|True|False|3h|no route|\n|dns|4.17.3|True|False|False|3d||\n"}) {
        SCOPED_TRACE(text);
        const SnapshotPtr snapshot = loadText(text);
        EXPECT_EQ(snapshot->clusters().at(0).objects().size(), 2U);
        const Finding& finding = *findingsOf(*snapshot, "operator-unavailable").at(0);
        EXPECT_EQ(finding.detail.english(), "It says: no route");
        EXPECT_THAT(quotedEvidence(*snapshot, finding), HasSubstr("no route"));
    }
}

TEST(PastedAlarms, UpgradeStatusIsReadEvenWithoutItsLineBreaks)
{
    const std::string text = R"($ oc adm upgrade status
= Control Plane =
Assessment:      Stalled
Target Version:  4.17.4 (from 4.17.3)
Completion:      97% (32 operators updated, 1 updating, 0 waiting)
Duration:        2h3m (Est. Time Remaining: N/A)
Operator Health: 31 Healthy, 2 Unavailable

Control Plane Nodes
NAME   ASSESSMENT   PHASE      VERSION   EST   MESSAGE
m0     Degraded     Draining   4.17.3    ?     failed to drain node: <node> after 1 hour.
m1     Outdated     Pending    4.17.3    ?

= Update Health =
SINCE    LEVEL     IMPACT             MESSAGE
1h2m3s   Error     API Availability   Cluster Operator dns is unavailable (NoPods)
50s      Warning   API Availability   Cluster Operator console is unavailable (NoRoute)
)";
    for (const std::string& form : {text, replaced(text, "\n", " ")}) {
        const SnapshotPtr snapshot = loadText(form);
        EXPECT_THAT(alarmsIn(*snapshot), UnorderedElementsAre(HasSubstr("m0"), HasSubstr("dns is unavailable")));
        const auto& update = snapshot->clusters().at(0).derived<UpdateStatus>();
        EXPECT_EQ(concat(update.from, " ", update.target.version), "4.17.3 4.17.4");
        EXPECT_EQ(update.assessment, UpdateAssessment::Stalled);
        EXPECT_EQ(update.percent(), std::nullopt);
    }
}

TEST(PastedAlarms, RealUpgradeStatusAlarmsOnlyWhereSomethingIsWrong)
{
    REQUIRE_DATA();
    const std::string folder = unpacked("real/upgrade-status/examples.tar.xz") + "/examples/";
    for (const std::string_view form : {".output", ".detailed-output"}) {
        const auto alarms = [&](std::string_view name) { return alarmsOf(readFile(concat(folder, name, form))); };
        for (const std::string_view name :
             {"not-upgrading", "to-multi-arch", "4.16.0-compact", "4.15.0-ec2-b02-cos-not-annotated",
              "4.14.1-workers-started-updating-multiple-pools"})
            EXPECT_THAT(alarms(name), IsEmpty()) << name << form;
        EXPECT_THAT(alarms("4.15.0-ec2-early"), ElementsAre(HasSubstr("the last complete one was 4.14.0-rc.7")));
        EXPECT_THAT(alarms("4.14.1-degraded"), Not(Contains(HasSubstr("the node list"))));
        EXPECT_THAT(alarms("4.14.1-degraded"), Contains(HasSubstr("Operator etcd is degraded")));
        const auto draining = alarms("4.16.0-ec2-control-plane-updated-pdb-prohibits-draining");
        EXPECT_THAT(draining, Contains(HasSubstr("drain")).Times(7));
        EXPECT_THAT(draining, Contains(HasSubstr("d9vz2 is not ready")));
    }
}

} // namespace
} // namespace gs::test
