#include "core/analysis/bugs/KnownBugs.h"
#include "core/base/Text.h"
#include "core/knowledge/Knowledge.h"
#include "tests/causes/Fixtures.h"

namespace gs::test::causes {

namespace {

TEST(CausesCommands, AnalyzeTellsTheSamplesStoryAndCallsItConstructed)
{
    const Output result = gatherscope({"analyze", "--sample"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, testing::StartsWith("This is the constructed sample case."));
    for (const char* part : {"Update from 4.20.2 to 4.20.5", "ERROR  Pod openshift-dns-operator/", "v waits on",
                             "manifest unknown", "Remedy", "Could not be checked"})
        EXPECT_THAT(result.out, HasSubstr(part));
}

TEST(CausesCommands, JsonHoldsTheUpdateAndIsRepeatable)
{
    const Output result = gatherscope({"analyze", "--sample", "--format", "json"});
    const DocumentPtr json = parsed(result.out);
    EXPECT_TRUE(json->root()["constructed"].isTrue());
    EXPECT_EQ(json->root()["updates"].item(0)["waitingOn"].item(0).at("subject.name").text(), "dns-operator");
    EXPECT_EQ(result.out, gatherscope({"analyze", "--sample", "--format", "json"}).out);
}

TEST(CausesCommands, FailOnFollowsTheWorstFinding)
{
    const auto status = [](Duration degradedFor, const std::string& level) {
        return gatherscope(
                   {"analyze", writeGather(gatherOf({degradedOperator("dns", degradedFor, "No")})), "--fail-on", level})
            .status;
    };
    EXPECT_EQ(status(1min, "warning"), 0);
    EXPECT_EQ(status(10min, "warning"), 1);
    EXPECT_EQ(status(10min, "error"), 0);
    EXPECT_EQ(status(1h, "error"), 1);
    EXPECT_EQ(status(1h, "fatal"), 2);
}

TEST(CausesCommands, ThinOrDamagedDataIsNotCalledHealthy)
{
    GatherBuilder gather = gatherOf({object("v1", "ConfigMap", "shop/settings", "")});
    gather.file("namespaces/shop/core/pods.yaml", "apiVersion: v1\nitems: [{\n");
    const std::string text = gatherscope({"analyze", writeGather(gather)}).out;
    EXPECT_THAT(text, HasSubstr("most checks lack their data"));
    EXPECT_THAT(text, HasSubstr("`oc get clusteroperators -o yaml`"));
    EXPECT_THAT(std::string(after(text, "== Coverage")), HasSubstr("pods.yaml"));
}

TEST(CausesCommands, AlertsAppearWithTheirFindingAndTheUpdateAndAreNoAlarms)
{
    const std::string gather = writeGather(withAlerts(
        gatherOf({clusterVersion("", "", updatingFor(1h)), node("worker-0", condition("Ready", "Unknown", 20min))}),
        {alert("KubeNodeNotReady", 5min, R"("node": "worker-0")"), alert("Old", 9h, R"("node": "worker-1")"),
         alert("PodDisruptionBudgetAtLimit", 9h, R"("namespace": "shop", "poddisruptionbudget": "db")")}));
    const DocumentPtr json = parsed(gatherscope({"analyze", gather, "--format", "json"}).out);
    const auto alertsOf = [&](std::string_view list) {
        std::vector<std::string> names;
        for (const Value entry : json->root()[list].item(0)["alerts"])
            names.push_back(entry["name"].string());
        return names;
    };
    EXPECT_EQ(json->root()["findings"].size(), 1U);
    EXPECT_THAT(alertsOf("findings"), ElementsAre("KubeNodeNotReady"));
    EXPECT_THAT(alertsOf("updates"), ElementsAre("KubeNodeNotReady", "PodDisruptionBudgetAtLimit"));
    EXPECT_THAT(std::string(after(gatherscope({"analyze", gather}).out, "== Causes")),
                HasSubstr("KubeNodeNotReady on worker-0\n"));
}

TEST(CausesCommands, RulesListsEveryRule)
{
    const std::string text = gatherscope({"rules"}).out;
    const DocumentPtr json = parsed(gatherscope({"rules", "--format", "json"}).out);
    for (const Rule& rule : allRules()) {
        EXPECT_THAT(text, HasSubstr(concat(rule.id, "\n")));
        EXPECT_EQ(json->root()["rules"].findItem("id", rule.id)["needs"].text(), rule.needs.english());
    }
    EXPECT_EQ(gatherscope({"rules", "somewhere"}).status, 2);
}

TEST(CausesKnownBugs, AreSetAgainstAVersion)
{
    const KnownBug& stamping = knownBug("1905599");
    EXPECT_EQ(stamping.exposureOf("4.4.30"), Exposure::Affected);
    EXPECT_EQ(stamping.exposureOf("4.5.16"), Exposure::Unknown);
    EXPECT_EQ(stamping.exposureOf("4.6.8"), Exposure::Affected);
    EXPECT_EQ(stamping.exposureOf("4.6.9"), Exposure::Fixed);
    EXPECT_EQ(stamping.exposureOf("4.10.1"), Exposure::Fixed);
    EXPECT_EQ(stamping.exposureOf(""), Exposure::Unknown);
    EXPECT_THAT(stamping.verdictFor("4.6.1").english(),
                HasSubstr("4.6.9 and 4.7.0. This cluster's 4.6.1 is affected."));
    EXPECT_EQ(knownBug("OCPBUGS-37982").exposureOf("4.13.5"), Exposure::NotYetIntroduced);
    EXPECT_EQ(knownBug("OCPBUGS-37982").exposureOf("4.15.60"), Exposure::Affected);
}

TEST(CausesKnownBugs, NameOnlyRulesThatExist)
{
    for (const KnownBug& bug : knownBugs()) {
        EXPECT_THAT(bug.link, testing::StartsWith("https://"));
        for (const std::string& rule : bug.rules)
            EXPECT_TRUE(findRule(rule)
                        || std::ranges::count(Knowledge::builtIn()->signatures(), rule, &Signature::rule) > 0)
                << rule;
    }
}

} // namespace

} // namespace gs::test::causes
