#include "core/analysis/extensions/Subscriptions.h"
#include "tests/support/Support.h"

#include <random>

namespace gs::test {
namespace {

constexpr std::string_view line
    = "{name: p.v1.0.0}, {name: p.v1.1.0, replaces: p.v1.0.0}, {name: p.v1.2.0, replaces: p.v1.1.0}";

std::string catalogOf(std::string_view entries, std::string_view more = {})
{
    return concat(
        "schema: olm.package\nname: p\ndefaultChannel: stable\n---\nschema: olm.channel\npackage: p\nname: stable\nentries: [",
        entries, "]\n", more);
}

std::string bundleOf(std::string_view name, std::string_view version)
{
    return concat("---\n{schema: olm.bundle, package: p, name: ", name,
                  ", properties: [{type: olm.package, value: {packageName: p, version: ", version, "}}]}\n");
}

std::string inShort(const UpgradePlan& plan)
{
    return std::string(trimmed(concat(verdictId(plan.verdict), " ", join(plan.hopVersions(), " "))));
}

/// `catalogs` are by file name.
std::string pathIn(const std::map<std::string, std::string>& catalogs, std::string_view installed,
                   std::string_view spec = {})
{
    const std::string folder = scratchFolder();
    std::vector<std::string> inputs{writeGather(GatherBuilder().object(concat(
        "{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: p, namespace: apps}, spec: {",
        spec, "name: p, channel: stable, source: shelf}, status: {installedCSV: '", installed, "'}}")))};
    for (const auto& [name, text] : catalogs)
        inputs.push_back(writeFile(concat(folder, "/", name), text));
    const SnapshotPtr snapshot = load(inputs);
    const auto& plan = snapshot->clusters()[0].derived<SubscribedOperators>().all.at(0).plan;
    return plan ? inShort(*plan) : "none";
}

std::string pathWith(const std::string& catalog, std::string_view installed = "p.v1.0.0", std::string_view spec = {})
{
    return pathIn({{"index.yaml", catalog}}, installed, spec);
}

TEST(OlmPaths, FollowTheChannelAndNotVersionsOrDeprecations)
{
    EXPECT_EQ(
        pathWith(catalogOf(
            line,
            "---\n{schema: olm.deprecations, package: p, entries: [{reference: {schema: olm.bundle, name: p.v1.1.0}, message: old}]}\n")),
        "automatic 1.1.0 1.2.0");
    EXPECT_EQ(pathWith(catalogOf(line), "p.v1.2.0"), "current");
    EXPECT_EQ(pathWith(catalogOf(
                  "{name: p.v9.0.0, replaces: p.v1.0.0}, {name: p.v2.0.0, replaces: p.v9.0.0, skipRange: '<2.0.0'}")),
              "automatic 2.0.0");
    EXPECT_EQ(pathWith(catalogOf("{name: p.v1.1.0, replaces: p.v1.0.0}, {name: p.v1.2.0, skips: [p.v1.1.0]}")),
              "current")
        << "a skipped bundle is never installed";
    EXPECT_EQ(
        pathWith(catalogOf("{name: p.v1.0.0}, {name: p.again, skips: [p.v1.0.0]}", bundleOf("p.again", "1.0.0+2"))),
        "automatic 1.0.0+2");
}

TEST(OlmPaths, FailWithoutOneOrderedChannel)
{
    EXPECT_EQ(pathWith(catalogOf("{name: p.v1.1.0, replaces: p.v1.0.0}, {name: p.v1.2.0, replaces: p.v1.0.0}")),
              "impossible");
    EXPECT_EQ(
        pathWith(catalogOf(
            "{name: p.v3.0.0, replaces: p.v2.0.0}, {name: p.v2.0.0, replaces: p.v1.0.0}, {name: p.v1.0.0, replaces: p.v2.0.0}")),
        "impossible");
    EXPECT_EQ(pathWith(replaced(catalogOf(line), "stable", "fast")), "impossible");
}

TEST(OlmPaths, KeepToTheSubscriptionsTerms)
{
    EXPECT_EQ(pathWith(catalogOf(line), ""), "automatic 1.2.0");
    EXPECT_EQ(pathWith(catalogOf(line), "", "startingCSV: p.v1.1.0, "), "automatic 1.1.0 1.2.0");
    EXPECT_EQ(pathWith(catalogOf(line), "", "startingCSV: p.v0.1.0, "), "impossible");
    EXPECT_EQ(pathWith(catalogOf(line), "p.v1.0.0", "installPlanApproval: Manual, "), "manual 1.1.0");
    const std::pair<std::string, std::string> other{"community-operators.yaml",
                                                    catalogOf("{name: p.v9.0.0, replaces: p.v1.0.0}")};
    EXPECT_EQ(pathIn({other, {"shelf.yaml", catalogOf(line)}}, "p.v1.0.0"), "automatic 1.1.0 1.2.0");
    EXPECT_EQ(pathIn({other}, "p.v1.0.0"), "none");
}

TEST(OlmPaths, EveryBundleOfAChainReachesItsHeadWhateverTheVersions)
{
    std::mt19937 random(3);
    for (int round = 0; round < 20; ++round) {
        std::vector<std::string> versions{"1.0.0", "1.1.0", "2.0.0", "3.0.0", "3.0.1", "4.0.0"};
        std::ranges::shuffle(versions, random);
        std::vector<std::string> entries;
        for (std::size_t i = 1; i < versions.size(); ++i)
            entries.push_back(concat("{name: p.v", versions[i], ", replaces: p.v", versions[i - 1], "}"));
        std::ranges::shuffle(entries, random);
        const SnapshotPtr snapshot = loadText(catalogOf(join(entries, ", ")));
        const auto from = versions.begin() + std::ptrdiff_t(random() % versions.size());
        const UpgradePlan plan = planUpgrade(snapshot->clusters()[0].derived<Catalogs>().packages.at(0),
                                             {.installedVersion = *from, .subscription = SubscriptionTerms()});
        EXPECT_EQ(plan.hopVersions(), std::vector(from + 1, versions.end()));
    }
}

TEST(OlmPaths, VersionOneOrdersTheBuildsOfAVersion)
{
    const SnapshotPtr snapshot = loadText(
        catalogOf("{name: p.b}, {name: p.a, replaces: p.b}", bundleOf("p.b", "1.0.0+9") + bundleOf("p.a", "1.0.0+10")));
    const CatalogPackage& package = snapshot->clusters()[0].derived<Catalogs>().packages.at(0);
    EXPECT_EQ(inShort(planUpgrade(package, {.wanted = "1.0.0"})), "automatic 1.0.0+10");
    EXPECT_EQ(inShort(planUpgrade(package, {.installedVersion = "1.0.0+9"})), "automatic 1.0.0+10");
    EXPECT_EQ(inShort(planUpgrade(package, {.installedVersion = "1.0.0+10"})), "current");
}

} // namespace
} // namespace gs::test
