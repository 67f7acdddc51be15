#include "app/Features.h"
#include "core/report/revisions/RevisionsReport.h"
#include "core/sample/SampleCase.h"
#include "tests/support/Support.h"
#include "views/extensions/GraphPainter.h"

#include <QPainter>

namespace gs::test {
namespace {

void expectNothingOverlaps(const Graph& graph)
{
    std::vector<QSizeF> sizes;
    for (const GraphNode& node : graph.nodes)
        sizes.emplace_back(20 + 7 * double(node.title.english().size()), node.subtitle.empty() ? 24 : 40);
    const GraphLayout layout = GraphLayout::of(graph, sizes, 14);
    std::size_t overlaps = 0;
    for (const QRectF& box : layout.boxes) {
        EXPECT_TRUE(QRectF({0, 0}, layout.size).contains(box));
        overlaps += std::size_t(
                        std::ranges::count_if(layout.boxes, [&](const QRectF& other) { return other.intersects(box); }))
            - 1;
        const QRectF inside = box.adjusted(1, 1, -1, -1);
        for (const GraphLayout::Route& route : layout.routes) {
            for (std::size_t i = 1; i < route.points.size(); ++i)
                overlaps += QRectF(route.points[i - 1], route.points[i])
                                .normalized()
                                .adjusted(0, 0, 0.1, 0.1)
                                .intersects(inside);
        }
    }
    EXPECT_EQ(overlaps, 0) << graph.title.english();
}

std::vector<std::string> textsOf(const Graph& graph)
{
    std::vector<std::string> texts;
    for (const GraphNode& node : graph.nodes)
        texts.push_back(
            Message::joined({node.title, node.subtitle, Message::joined(node.tags, ", ")}, " | ").english());
    return texts;
}

TEST(OperatorGraphs, AHundredVersionsWithEveryKindOfEdgeDoNotOverlap)
{
    std::string catalog = "schema: olm.channel\npackage: p\nname: stable\nentries:\n";
    for (int minor = 2; minor < 100; ++minor)
        catalog += fill("- {name: p.v1.$a.0, replaces: p.v1.$b.0, skips: [p.v1.$c.0], skipRange: '>=1.$d.0 <1.$a.0'}\n",
                        {{"a", std::to_string(minor)},
                         {"b", std::to_string(minor - 1)},
                         {"c", std::to_string(minor - 2)},
                         {"d", std::to_string(minor / 2)}});
    catalog += "- {name: p.v1.1.0, replaces: p.v1.99.0}\n";
    const auto snapshot = loadText(catalog);
    const Graph graph = catalogGraph(snapshot->clusters().at(0).derived<Catalogs>().packages.at(0), {});
    EXPECT_EQ(graph.nodes.size(), 100);
    expectNothingOverlaps(graph);
}

TEST(OperatorGraphs, TheSampleLeadsFromTheExtensionToItsPodAndAlongItsCatalog)
{
    const auto snapshot = sampleGather().snapshot();
    const auto graphs = operatorGraphs(snapshot->clusters().at(0), {.package = "ledger-operator"});
    ASSERT_EQ(graphs.size(), 2);
    std::vector<std::string> emphasised;
    for (const Graph& graph : graphs) {
        expectNothingOverlaps(graph);
        for (const GraphEdge& edge : graph.edges) {
            if (edge.emphasised)
                emphasised.push_back(graph.nodes[edge.to].title.english());
        }
    }
    EXPECT_THAT(emphasised, ElementsAre("deploy", "Deployment: probe fails", "Pod: ImagePullBackOff", "2.5.1"));
    EXPECT_THAT(textsOf(graphs[0]), Contains("Revision 2: 2.5.0 | Failing | rolling out"));
    EXPECT_THAT(
        textsOf(graphs[1]),
        ElementsAre("2.3.0", "2.4.0 | installed", "2.5.0 | rolling out", "2.5.1 | wanted", "2.6.0 | head of stable"));
}

TEST(OperatorGraphs, NoRecordingHasOverlaps)
{
    REQUIRE_DATA();
    for (const char* name : {"extension-ways-out", "extension-objectset-ways-out", "extension-helm-stuck"}) {
        const auto snapshot = load({recording(name)});
        const auto graphs = operatorGraphs(snapshot->clusters().at(0));
        EXPECT_GE(graphs.size(), 2);
        std::ranges::for_each(graphs, expectNothingOverlaps);
    }
}

SnapshotPtr subscriptionWith(std::string_view oldestReplaces)
{
    GatherBuilder gather;
    const auto add = [&](std::string_view kind, std::string_view name, std::string_view rest) {
        gather.object(concat("{apiVersion: operators.coreos.com/v1alpha1, kind: ", kind,
                             ", metadata: {namespace: ns, name: ", name, "}, ", rest, "}"));
    };
    add("Subscription", "s",
        "spec: {name: p}, status: {state: UpgradePending, installedCSV: p.v1.2.0, currentCSV: p.v1.2.0}");
    add("ClusterServiceVersion", "p.v1.1.0",
        concat("spec: {version: 1.1.0, replaces: ", oldestReplaces, "}, status: {phase: Replacing}"));
    add("ClusterServiceVersion", "p.v1.2.0",
        "spec: {version: 1.2.0, replaces: p.v1.1.0, install: {spec: {deployments: [{name: d}]}}}, status: {phase: Installing}");
    add("InstallPlan", "install-a",
        "spec: {clusterServiceVersionNames: [p.v0.9.0, other.v5.0.0]}, status: {phase: Complete}");
    add("InstallPlan", "install-b", "spec: {clusterServiceVersionNames: [p.v1.2.0]}, status: {phase: Complete}");
    return gather.snapshot();
}

TEST(OperatorGraphs, ASubscriptionShowsItsPlansAndItsChainOfCsvs)
{
    const auto snapshot = subscriptionWith("p.v1.0.0");
    const Graph graph = operatorGraphs(snapshot->clusters().at(0)).at(0);
    EXPECT_THAT(textsOf(graph),
                ElementsAre("Subscription: UpgradePending | s", "InstallPlan: Complete | install-a",
                            "CSV: not present | p.v0.9.0", "CSV: not present | p.v1.0.0",
                            "CSV: Replacing | p.v1.1.0 | installed", "InstallPlan: Complete | install-b",
                            "CSV: Installing | p.v1.2.0 | wanted, rolling out", "Deployment | d"));
    expectNothingOverlaps(graph);
    EXPECT_THAT(revisionsText(*subscriptionWith("p.v1.2.0"), {}), HasSubstr("in a cycle"));
}

TEST(OperatorGraphs, DotKeepsClusterTextInsideItsQuotes)
{
    const auto snapshot = loadText(
        R"({"schema": "olm.channel", "package": "p", "name": "c", "entries": [{"name": "a\"]; x\\"}, {"name": "p.v1.0.0", "replaces": "a\"]; x\\"}]})");
    const std::string dot = revisionsDot(*snapshot, {});
    EXPECT_THAT(dot, HasSubstr(R"(n0_0 [label="a\"]; x\\", )"));
    EXPECT_THAT(dot, HasSubstr(R"(n0_0 -> n0_1 [style=solid, label="replaces"];)"));
}

TEST(OperatorGraphs, ArePaintedForReportsWithoutAWidget)
{
    const auto snapshot = sampleGather().snapshot();
    std::vector<std::string> painted;
    for (const auto& source : allFeatures().pictures) {
        for (const Picture& picture : source(snapshot->clusters().at(0))) {
            QImage image(picture.size, QImage::Format_RGB32);
            image.fill(Qt::white);
            const QImage blank = image.copy();
            QPainter painter(&image);
            picture.paint(painter, Theme(Theme::lightPalette()));
            painter.end();
            if (image != blank)
                painted.push_back(picture.title.english());
        }
    }
    EXPECT_THAT(painted, Contains("Revisions of ClusterExtension ledger-operator"));
    EXPECT_THAT(painted, Contains("Upgrade graph of ledger-operator"));
}

} // namespace
} // namespace gs::test
