#include "core/analysis/machineconfig/ConfigPair.h"
#include "core/analysis/machineconfig/MachineConfigParts.h"
#include "core/document/DocumentText.h"
#include "core/model/Kinds.h"
#include "core/query/compare/ComparedTexts.h"
#include "tests/objects/Shop.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

std::vector<std::string> differencesOf(const GatherBuilder& before, const GatherBuilder& after)
{
    std::vector<std::string> lines;
    const Comparison comparison = Comparison::of(before.snapshot(), after.snapshot());
    for (const ObjectDifference& difference : comparison.objects)
        lines.push_back(concat(inWords(difference).english(), " ", difference.ref().display()));
    return lines;
}

std::string configMap(std::string_view ns, std::string_view name, std::string_view uid, std::string_view value = "1")
{
    return concat("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: ", ns, ", name: ", name, ", uid: ", uid,
                  "}, data: {a: ", value, "}}");
}

TEST(Compare, TellsRemovedFromNotCollected)
{
    GatherBuilder before = shopGather();
    GatherBuilder after = shopGather("2026-03-10T13:00:00Z");
    before.object(configMap("shop", "old", "a")).object(configMap("elsewhere", "unseen", "b"));
    before.object(configMap("shop", "again", "c")).object(configMap("shop", "typed", "d", "1"));
    after.object(configMap("shop", "new", "e"))
        .object(configMap("shop", "again", "f"))
        .object(configMap("shop", "typed", "d", "'1'"));
    EXPECT_THAT(differencesOf(before, after),
                ElementsAre("Added ConfigMap shop/new", "Removed ConfigMap shop/old", "Recreated ConfigMap shop/again",
                            "Changed ConfigMap shop/typed", "Times only Node n1",
                            "Not collected after ConfigMap elsewhere/unseen"));
    EXPECT_THAT(differencesOf(before, before), IsEmpty());
}

TEST(Compare, ReportsChangesAndFindingsAsTextAndJson)
{
    GatherBuilder mended = shopGather("2026-03-10T13:00:00Z");
    mended.object(
        "{apiVersion: v1, kind: Pod, metadata: {name: web-2, namespace: shop, uid: web-2}, status: {phase: Succeeded}}");
    const std::string before = writeGather(shopGather());
    const std::string after = writeGather(mended);
    const Output text = gatherscope({"compare", before, after});
    EXPECT_THAT(text.out, HasSubstr("Changed: Pod shop/web-2\n"));
    EXPECT_THAT(text.out, HasSubstr("status.phase: \"Pending\" -> \"Succeeded\""));
    EXPECT_THAT(text.out, HasSubstr("Went away"));
    EXPECT_THAT(text.out, Not(HasSubstr("lastHeartbeatTime")));
    EXPECT_THAT(gatherscope({"compare", before, after, "--all"}).out, HasSubstr("lastHeartbeatTime"));

    const Output reversed = gatherscope({"compare", after, before, "--format", "json"});
    EXPECT_THAT(reversed.err, HasSubstr("taken earlier"));
    const DocumentPtr json = parsed(reversed.out);
    EXPECT_THAT(toJson(json->root().at("findings.appeared"), 0), HasSubstr("web-2"));
    EXPECT_TRUE(json->root().at("findings.gone").empty());
    EXPECT_TRUE(json->root().at("objects.changed").item(0)["timestampOnly"].isTrue());
    EXPECT_EQ(gatherscope({"compare", before}).status, 2);
    EXPECT_THAT(gatherscope({"compare", before, "/no/such/gather"}).err, HasSubstr("/no/such/gather"));
}

TEST(Compare, DoesNotCallAFindingGoneWhenItsObjectWasNotCollected)
{
    const Comparison comparison
        = Comparison::of(shopGather().snapshot(), GatherBuilder().object(configMap("shop", "a", "a")).snapshot());
    ASSERT_THAT(comparison.findings, Not(IsEmpty()));
    for (const FindingDifference& difference : comparison.findings)
        EXPECT_EQ(inWords(difference).english(), "Unknown after") << difference.finding->rule;
}

TEST(MachineConfigs, DecodeEveryFormOfDataUrl)
{
    EXPECT_EQ(decodeDataUrl("data:,a%20b+c%0A").value(), "a b+c\n");
    EXPECT_EQ(decodeDataUrl("data:text/plain;charset=utf-8;base64,aGkK").value(), "hi\n");
    EXPECT_EQ(decodeDataUrl("data:;base64,H4sIAAAAAAAAA8vI5AIAenpv7QMAAAA=").value(), "hi\n");
    EXPECT_FALSE(decodeDataUrl("data:;base64,H4sIAAAAAAAAA8vI"));
    EXPECT_FALSE(decodeDataUrl("data:;base64,!!"));
}

TEST(MachineConfigs, DifferByContentAndNotByEncoding)
{
    const auto parts = [](std::string_view before, std::string_view after) {
        return differingParts(parsed(machineConfig("a", "", before))->root(),
                              parsed(machineConfig("b", "", after))->root());
    };
    EXPECT_THAT(parts("data:,hi%0A", "data:;base64,aGkK"), IsEmpty());
    EXPECT_EQ(parts("data:,hi%0A", "data:,ho%0A").at(0).after, "# mode 0644\nho\n");
    EXPECT_THAT(*parts("data:,%00a", "data:,%00b").at(0).after, HasSubstr("binary"));
}

TEST(MachineConfigs, ArePairedAlongTheirPoolAndOnAnUpdatingNode)
{
    const SnapshotPtr snapshot = GatherBuilder()
                                     .object(machineConfig("rendered-worker-ff", "2026-01-01T00:00:00Z", "data:,1"))
                                     .object(machineConfig("rendered-master-aa", "2026-01-02T00:00:00Z", "data:,2"))
                                     .object(machineConfig("rendered-worker-00", "2026-01-03T00:00:00Z", "data:,3"))
                                     .object(R"({apiVersion: v1, kind: Node, metadata: {name: n1, annotations: {
                  machineconfiguration.openshift.io/currentConfig: rendered-worker-ff,
                  machineconfiguration.openshift.io/desiredConfig: rendered-worker-00}}})")
                                     .snapshot();
    const Cluster& cluster = snapshot->clusters()[0];
    const ConfigPair update{cluster.find(kinds::MachineConfig, "", "rendered-worker-ff"),
                            cluster.find(kinds::MachineConfig, "", "rendered-worker-00")};
    EXPECT_EQ(configPairOf(cluster, *update.after), update);
    EXPECT_EQ(configPairOf(cluster, *cluster.find(kinds::Node, "", "n1")), update);
    EXPECT_EQ(configPairOf(cluster, *update.before), (ConfigPair{nullptr, update.before}));
}

TEST(MachineConfigs, AreDecodedInAComparisonOfCaptures)
{
    const auto with = [](std::string_view source) {
        return GatherBuilder().object(machineConfig("99-time", "", source)).snapshot();
    };
    const Comparison comparison = Comparison::of(with("data:,pool%20a"), with("data:,pool%20b"));
    EXPECT_THAT(ComparedTexts::of(comparison, comparison.objects.at(0)).after,
                testing::StartsWith("==> /etc/chrony.conf <==\n# mode 0644\npool b\n"));
}

} // namespace
} // namespace gs::test
