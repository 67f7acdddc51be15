#include "core/analysis/catalog/UpgradePlan.h"
#include "core/parse/catalog/BundleTable.h"
#include "core/parse/catalog/CatalogRecords.h"
#include "tests/support/Support.h"

namespace gs::test {
namespace {

/// Those of `versions` that a range admits, or "error".
std::string admitted(const Result<VersionRange>& range, std::string_view versions)
{
    if (!range)
        return "error";
    std::vector<std::string> inside;
    for (const std::string_view version : split(versions, " ")) {
        if (range->contains(SemVer::parse(version).value()))
            inside.emplace_back(version);
    }
    return join(inside, " ");
}

TEST(VersionRanges, FollowBothLibraries)
{
    struct Row {
        std::string_view range, versions, spec, skipRange;
    };
    constexpr std::string_view some = "1.1.9 1.2.0 1.2.3 1.3.0 2.0.0";
    constexpr std::string_view zeros = "0.0.3 0.0.4 0.2.3 0.2.9 0.3.0 1.0.0";
    const Row rows[] = {
        {">=1.2.0 <1.3.0", some, "1.2.0 1.2.3", "1.2.0 1.2.3"},
        {">= 1.2.0  < 1.3.0", some, "1.2.0 1.2.3", "1.2.0 1.2.3"},
        {">=1.2.0, <1.3.0", some, "1.2.0 1.2.3", "error"},
        {"1.2.0 || 2.0.0", some, "1.2.0 2.0.0", "1.2.0 2.0.0"},
        {"1.2.0||2.0.0", some, "1.2.0 2.0.0", "error"},
        {"=1.2.3", some, "1.2.3", "1.2.3"},
        {"==1.2.3", some, "error", "1.2.3"},
        {"!=1.2.3", "1.2.0 1.2.3", "1.2.0", "1.2.0"},
        {"!1.2.3", "1.2.0 1.2.3", "error", "1.2.0"},
        {">1.2.3", some, "1.3.0 2.0.0", "1.3.0 2.0.0"},
        {"<=1.2.0", some, "1.1.9 1.2.0", "1.1.9 1.2.0"},
        {"=>1.3.0", some, "1.3.0 2.0.0", "error"},
        {"=<1.2.0", some, "1.1.9 1.2.0", "error"},
        {"1.2.3", "1.2.3 1.2.3+build.7 1.2.4", "1.2.3 1.2.3+build.7", "1.2.3 1.2.3+build.7"},
        {"v1.2.3", some, "1.2.3", "error"},
        {"1.2", some, "1.2.0 1.2.3", "error"},
        {"1", some, "1.1.9 1.2.0 1.2.3 1.3.0", "error"},
        {">1.2", some, "1.3.0 2.0.0", "error"},
        {"<=1.2", some, "1.1.9 1.2.0 1.2.3", "error"},
        {">=1.2", some, "1.2.0 1.2.3 1.3.0 2.0.0", "error"},
        {"<1.2", some, "1.1.9", "error"},
        {">1.2.x", some, "1.3.0 2.0.0", "1.3.0 2.0.0"},
        {"<=1.2.x", some, "1.1.9 1.2.0 1.2.3", "1.1.9 1.2.0 1.2.3"},
        {">=1.2.x", "1.1.9 1.2.0", "1.2.0", "1.2.0"},
        {"<1.2.x", some, "1.1.9", "1.1.9"},
        {"1.2.x", some, "1.2.0 1.2.3", "1.2.0 1.2.3"},
        {"1.x", "0.9.0 1.3.0 2.0.0", "1.3.0", "1.3.0"},
        {"1.2.X", some, "1.2.0 1.2.3", "error"},
        {"1.2.*", some, "1.2.0 1.2.3", "error"},
        {"*", "0.0.1 3.0.0-rc.1 9.0.0", "0.0.1 9.0.0", "error"},
        {"", "0.0.1 3.0.0-rc.1", "0.0.1 3.0.0-rc.1", "error"},
        {"1.x.x", "1.0.5 1.1.0 2.0.0", "1.0.5 1.1.0", "1.0.5"},
        {"!=1.2.x", some, "1.1.9 1.3.0 2.0.0", ""},
        {"~1.2.3", "1.2.2 1.2.3 1.2.9 1.3.0", "1.2.3 1.2.9", "error"},
        {"~>1.2.3", some, "1.2.3", "error"},
        {"~1.2", some, "1.2.0 1.2.3", "error"},
        {"~1", some, "1.1.9 1.2.0 1.2.3 1.3.0", "error"},
        {"^1.2.3", some, "1.2.3 1.3.0", "error"},
        {"^0.2.3", zeros, "0.2.3 0.2.9", "error"},
        {"^0.0.3", zeros, "0.0.3", "error"},
        {"^0", zeros, "0.0.3 0.0.4 0.2.3 0.2.9 0.3.0", "error"},
        {"1.2.0 - 2.0.0", some, "1.2.0 1.2.3 1.3.0 2.0.0", ""},
        {"<4.15.0", "4.14.0 4.15.0-202410010035", "4.14.0", "4.14.0 4.15.0-202410010035"},
        {">=4.15.0", "4.15.0-202410010035 4.16.0-1", "", "4.16.0-1"},
        {">=4.15.0-0 <4.16.0", "4.15.0-202410010035", "4.15.0-202410010035", "4.15.0-202410010035"},
        {"latest", some, "error", "error"},
        {"1.2.3 ||", some, "error", "error"},
    };
    for (const Row& row : rows) {
        EXPECT_EQ(admitted(VersionRange::ofSpec(row.range), row.versions), row.spec) << row.range;
        EXPECT_EQ(admitted(VersionRange::ofSkipRange(row.range), row.versions), row.skipRange) << row.range;
    }
    EXPECT_FALSE(VersionRange::apiAccepts("1.2.0 - 2.0.0"));
    EXPECT_TRUE(VersionRange::apiAccepts(">=1.2.0-0"));
}

TEST(VersionRanges, TheOlderLibraryWantsAPreReleaseInEachComparator)
{
    const auto old = [](std::string_view text) { return VersionRange::ofSpec(text, PreReleaseRule::NamedByEach); };
    EXPECT_EQ(admitted(old(">=4.15.0-0 <4.16.0"), "4.15.0-7"), "");
    EXPECT_EQ(admitted(old(">=4.15.0-0 <4.16.0-0 !=4.15.1"), "4.15.0-7"), "4.15.0-7");
}

TEST(VersionRanges, PreReleasesAreOrderedByTheirParts)
{
    const auto ascending = split("1.0.0-2 1.0.0-10 1.0.0-alpha 1.0.0-alpha.1 1.0.0-beta 1.0.0 1.9.0 1.10.0", " ");
    for (std::size_t i = 1; i < ascending.size(); ++i)
        EXPECT_TRUE(SemVer::parse(ascending[i - 1]).value() < SemVer::parse(ascending[i]).value()) << ascending[i];
}

const std::vector<CatalogPackage>& packagesOf(const SnapshotPtr& snapshot)
{
    return snapshot->clusters().at(0).derived<Catalogs>().packages;
}

std::vector<std::string> edgesOf(const CatalogPackage& package)
{
    std::vector<std::string> edges;
    for (const UpgradeEdge& edge : package.edgesIn({}))
        edges.push_back(concat(package.bundles[edge.to].label(), " ", edgeTypeId(edge.type), " ",
                               package.bundles[edge.from].label()));
    return edges;
}

SnapshotPtr channelOf(std::string_view entries)
{
    return loadText(concat("schema: olm.channel\npackage: p\nname: stable\nentries: [", entries, "]\n"), "c.yaml");
}

TEST(Catalogs, ReadsAJsonStreamPastDamageAndTakesVersionsFromProperties)
{
    const auto snapshot = loadText(R"({"schema": "example.note", "text": "a } in a string"}
{"schema": "olm.package", "name": "p", "defaultChannel": "stable"}
{"schema": "olm.bundle", "package": "p", "name": "cut sho
{
    "schema": "olm.channel", "package": "p", "name": "stable",
    "entries": [{"name": "p.v9.9.9"}, {"name": "second", "replaces": "p.v9.9.9", "skipRange": "<2.0.0"}]
}{"schema": "olm.bundle", "package": "p", "name": "p.v9.9.9", "properties": [{"type": "olm.package", "value": {"version": "1.0.0"}}]}
{"schema": "olm.bundle", "package": "p", "name": "second", "properties": [{"type": "olm.package", "value": {"version": "2.0.0"}}]}
)");
    EXPECT_THAT(edgesOf(packagesOf(snapshot).at(0)), ElementsAre("2.0.0 replaces 1.0.0", "2.0.0 skipRange 1.0.0"));
    ASSERT_EQ(snapshot->problems().size(), 1);
    EXPECT_THAT(snapshot->problems()[0].message.english(), HasSubstr("line 3"));
}

TEST(Catalogs, AreFoundBelowWarningsAndAmongOtherPastedText)
{
    const std::string json
        = "{\n    \"schema\": \"olm.package\",\n    \"name\": \"p\"\n}\n"
          R"({"schema": "olm.channel", "package": "p", "name": "c", "entries": [{"name": "p.v2.0.0", "replaces": "p.v1.0.0"}]})"
          "\n";
    const std::string yaml
        = "---\nname: p\nschema: olm.package\n---\nentries:\n- name: p.v2.0.0\n  replaces: p.v1.0.0\nname: c\npackage: p\nschema: olm.channel\n";
    const std::string table
        = "$ oc get clusterextension\nNAME   INSTALLED BUNDLE   VERSION   INSTALLED   PROGRESSING   AGE\np      p.v1.0.0           1.0.0     True        True          9m\n";
    for (const std::string& text : {"WARN[0001] DEPRECATION NOTICE:\nSqlite-based catalogs are deprecated.\n" + json,
                                    concat("$ opm render example.com/index:1\n", json, table),
                                    concat(table, "$ opm render example.com/index:1 -o yaml\n", yaml),
                                    concat("The catalog:\n```yaml\n", yaml, "```\nAny idea?\n")}) {
        SCOPED_TRACE(text);
        const auto snapshot = loadText(text);
        EXPECT_THAT(edgesOf(packagesOf(snapshot).at(0)), ElementsAre("2.0.0 replaces 1.0.0"));
        EXPECT_THAT(snapshot->problems(), IsEmpty());
        EXPECT_EQ(snapshot->clusters()[0].objects().size(), contains(text, table) ? 1 : 0);
    }
    EXPECT_THAT(loadText(replaced(json,
                                  R"("name": "p")"
                                  "\n",
                                  R"("x": 1)"))
                    ->problems()
                    .at(0)
                    .message.english(),
                HasSubstr("it has no name"));
}

TEST(Catalogs, CutsATableAtItsColumnsOrFailingThatAtItsWords)
{
    const std::string table
        = "PACKAGE  CHANNEL  BUNDLE    REPLACES  SKIPS              SKIP RANGE      IMAGE\n"
          "p        stable   p.v1.0.0                                               example.com/p:0\n"
          "p        stable   p.v1.2.0            p.v1.0.0,p.v1.1.0  >=1.0.0 <1.2.0  example.com/p:2\n"
          "p stable p.v1.3.0 p.v1.2.0 >=1.2.0 <1.3.0 example.com/p:3\n";
    const std::string text = "above\n" + table + "\nand then it failed\n";
    FileIndex index{.file = {.id = FileId(0), .content = memoryContent(text)}};
    EXPECT_EQ(readBundleTable(index, 0, text.size()), 0);
    EXPECT_EQ(readBundleTable(index, 6, text.size()), 6 + table.size());
    const auto& entries = dynamic_cast<const CatalogRecords&>(*index.records.at(0)).channels.at(0).entries;
    ASSERT_EQ(entries.size(), 3);
    EXPECT_EQ(entries[1].replaces, "");
    EXPECT_THAT(entries[1].skips, ElementsAre("p.v1.0.0", "p.v1.1.0"));
    EXPECT_EQ(entries[1].skipRange, ">=1.0.0 <1.2.0");
    EXPECT_EQ(entries[2].replaces, "p.v1.2.0");
    EXPECT_EQ(entries[2].skipRange, ">=1.2.0 <1.3.0");
}

TEST(Catalogs, BrokenGraphsGiveMessagesAndStillResolve)
{
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"{name: p.v1.0.0, replaces: p.v2.0.0}, {name: p.v2.0.0, replaces: p.v1.0.0}", "cycle: p.v1.0.0 -> p.v2.0.0"},
        {"{name: p.v1.0.0, replaces: p.v1.0.0}", "has no head"},
        {"{name: p.v1.0.0}, {name: p.v2.0.0}", "several heads: p.v1.0.0, p.v2.0.0"},
        {"{name: p.v1.0.0}, {name: p.v2.0.0, replaces: p.v1.0.0}, {name: p.v3.0.0, skips: [p.v2.0.0]}",
         "leads on from p.v1.0.0"},
        {"{name: p.v1.0.0, skipRange: '>=0.1, <1'}", "skipRange of p.v1.0.0 is ignored"},
        {"{name: p.v1.0.0}, {name: odd, replaces: p.v1.0.0}", "odd has no version"},
    };
    for (const auto& [entries, problem] : cases) {
        const auto snapshot = channelOf(entries);
        const CatalogPackage& package = packagesOf(snapshot).at(0);
        EXPECT_THAT(Message::joined(package.problems).english(), HasSubstr(problem));
        EXPECT_TRUE(planUpgrade(package, {.installedVersion = "1.0.0"}).resolves()) << entries;
    }
}

TEST(UpgradePlans, AnswerAsTheResolverWould)
{
    const auto catalog = loadText(R"(schema: olm.channel
package: p
name: stable
entries:
- {name: p.v1.0.0, replaces: p.v0.9.0}
- {name: p.v1.1.0, replaces: p.v1.0.0}
- {name: p.v1.2.0, replaces: p.v1.1.0}
- {name: p.v1.3.0, replaces: p.v1.2.0, skipRange: '>=1.1.0 <1.3.0'}
- {name: p.v1.4.0, replaces: p.v1.3.0}
---
{schema: olm.channel, package: p, name: fast, entries: [{name: p.v2.0.0}, {name: p.v3.0.0-rc.1, replaces: p.v2.0.0}]}
---
{schema: olm.deprecations, package: p, entries: [{reference: {schema: olm.bundle, name: p.v1.4.0}, message: gone}]}
)");
    struct Case {
        UpgradeRequest request;
        UpgradeVerdict verdict;
        std::string_view explanation;
    };
    using enum UpgradeVerdict;
    const Case cases[] = {
        {{"1.0.0", "", "1.0.0"}, Current, "keeps it"},
        {{"0.9.0", "", "1.0.0"}, Automatic, "0.9.0 -> 1.0.0, in 1 hop"},
        {{"1.1.5", "", "1.3.0"}, Automatic, "1.1.5 -> 1.3.0"},
        {{"1.0.0", "", "1.x"}, Automatic, "1.0.0 -> 1.1.0 -> 1.3.0, in 2 hops"},
        {{"1.3.0", "", "1.4.0"}, Automatic, "1.3.0 -> 1.4.0"},
        {{"1.3.0", "", "*"}, Current, "2.0.0 also matches"},
        {{"", "", "", {"stable"}}, Automatic, "installs 1.3.0"},
        {{"1.0.0", "", "1.3.0"}, Stepwise, "in turn: 1.0.0 -> 1.1.0 -> 1.3.0"},
        {{"1.2.0", "", "1.0.0"}, Impossible, "downgrade"},
        {{"1.2.0", "", "1.0.0", {}, true}, Automatic, "SelfCertified"},
        {{"1.2.0", "", "2.0.0"}, Impossible, "No chain"},
        {{"1.2.0", "", "2.0.0", {"stable"}}, Impossible, "have a match: fast"},
        {{"1.2.0", "", "", {"beta"}}, Impossible, "no channel beta"},
        {{"2.0.0", "", "3.x"}, Impossible, "3.0.0-rc.1 is a pre-release"},
        {{"1.2.0", "", "9.9.9"}, Impossible, "not in the catalog"},
        {{"1.2.0", "", "newest"}, Impossible, "not a version range"},
        {{"1.2.0", "", "1.0.0 - 2.0.0"}, Impossible, "API server rejects"},
    };
    for (const Case& expected : cases) {
        const UpgradePlan plan = planUpgrade(packagesOf(catalog).at(0), expected.request);
        EXPECT_EQ(verdictId(plan.verdict), verdictId(expected.verdict)) << expected.explanation;
        EXPECT_THAT(plan.explanation.english(), HasSubstr(expected.explanation));
    }
}

TEST(UpgradePlans, PriorityBeatsANewerVersionAndATieFails)
{
    const auto older = channelOf("{name: p.v1.0.0}");
    const auto newer = channelOf("{name: p.v2.0.0}");
    const CatalogPackage* a = &packagesOf(older).at(0);
    const CatalogPackage* b = &packagesOf(newer).at(0);
    EXPECT_THAT(planUpgrade({{b, -100}, {a, 0}}, {}).hopVersions(), ElementsAre("1.0.0"));
    EXPECT_THAT(planUpgrade({{b, -100}, {a, 0}}, {.wanted = "2.x"}).hopVersions(), ElementsAre("2.0.0"));
    EXPECT_THAT(planUpgrade({{b, 0}, {a, 0}}, {}).explanation.english(), HasSubstr("same priority"));
}

TEST(Catalogs, TheRealCertManagerCatalogsStayApartAndHaveTheirHeads)
{
    REQUIRE_DATA();
    const auto snapshot = realCase("real/catalog-cert-manager/catalogs.tar.xz");
    const auto& packages = packagesOf(snapshot);
    ASSERT_EQ(packages.size(), 2);
    const auto head = [](const CatalogPackage& package, std::string_view name) {
        const auto channel = std::ranges::find(package.channels, name, &CatalogChannel::name);
        return channel == package.channels.end() ? "" : package.bundles[channel->heads.at(0)].version;
    };
    EXPECT_EQ(head(packages[0], "stable-v1"), "1.16.1");
    EXPECT_EQ(head(packages[0], "stable-v1.16"), "1.16.2");
    EXPECT_EQ(head(packages[1], "stable-v1"), "1.20.0");
    EXPECT_EQ(std::ranges::count(packages[0].bundles, true, &CatalogBundle::offered), 16);
    EXPECT_EQ(std::ranges::count(packages[1].bundles, true, &CatalogBundle::offered), 13);
    for (const CatalogPackage& package : packages) {
        EXPECT_EQ(package.channels.size(), 7);
        EXPECT_THAT(package.problems, IsEmpty());
    }
    EXPECT_TRUE(snapshot->problems().empty());
}

} // namespace
} // namespace gs::test
