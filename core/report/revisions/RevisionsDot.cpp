#include "core/base/Text.h"
#include "core/report/revisions/RevisionsReport.h"

namespace gs {

namespace {

/// Graphviz reads entities and backslash escapes even inside quotes.
std::string escaped(const Message& text)
{
    return replaced(replaced(replaced(replaced(text.english(), "\\", "\\\\"), "\"", "\\\""), "&", "&amp;"), "\n", " ");
}

std::string subgraph(const Graph& graph, std::size_t number)
{
    constexpr std::string_view outlines[] = {"black", "gray60", "#0072B2", "#56B4E9", "#E69F00", "#D55E00"};
    constexpr std::string_view lines[] = {"solid", "dashed", "dotted"};
    const auto idOf = [&](std::size_t node) { return concat("n", std::to_string(number), "_", std::to_string(node)); };
    std::string dot
        = concat("  subgraph cluster_", std::to_string(number), " {\n    label=\"", escaped(graph.title), "\";\n");
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const GraphNode& node = graph.nodes[i];
        std::string label = escaped(node.title);
        if (!node.subtitle.empty())
            label += "\\n" + escaped(node.subtitle);
        if (!node.tags.empty())
            label += concat("\\n[", escaped(Message::joined(node.tags, ", ")), "]");
        dot += concat("    ", idOf(i), " [label=\"", label, "\", color=\"", outlines[std::size_t(node.tone)], "\"];\n");
    }
    for (const GraphEdge& edge : graph.edges) {
        dot += concat("    ", idOf(edge.from), " -> ", idOf(edge.to), " [style=", lines[std::size_t(edge.line)]);
        if (const Message meaning = graph.meaningOf(edge.line); !meaning.empty())
            dot += concat(", label=\"", escaped(meaning), "\"");
        dot += edge.emphasised ? ", penwidth=3];\n" : "];\n";
    }
    return dot + "  }\n";
}

} // namespace

std::vector<Graph> operatorGraphs(const Cluster& cluster, const RevisionsQuery& query)
{
    std::vector<Graph> graphs;
    const auto add = [&](Graph graph, const CatalogMarks& marks) {
        graphs.push_back(std::move(graph));
        if (marks.plan && !query.request)
            graphs.push_back(catalogGraph(*marks.plan->package, marks));
    };
    for (const Extension& extension : cluster.derived<Extensions>().all) {
        if (query.covers(extension.package))
            add(extensionGraph(extension, cluster.derived<RevisionManifests>(), revisionsOfInterest(extension)),
                CatalogMarks::of(extension));
    }
    for (const SubscribedOperator& subscribed : cluster.derived<SubscribedOperators>().all) {
        if (query.covers(subscribed.package) && (!query.onlyTroubledSubscriptions || subscribed.isTroubled()))
            add(subscriptionGraph(subscribed), CatalogMarks::of(subscribed));
    }
    return graphs;
}

std::string revisionsDot(const Snapshot& snapshot, const RevisionsQuery& query)
{
    std::vector<Graph> graphs;
    for (const Cluster& cluster : snapshot.clusters())
        std::ranges::move(operatorGraphs(cluster, query), std::back_inserter(graphs));
    if (graphs.empty() || query.request) {
        const UpgradeRequest request = query.request.value_or(UpgradeRequest());
        for (const CatalogPackage& package : snapshot.clusters().front().derived<Catalogs>().packages) {
            if (!query.covers(package.name))
                continue;
            const UpgradePlan plan = planUpgrade(package, request);
            graphs.push_back(catalogGraph(
                package, {request.channels, request.installedVersion, {}, query.request ? &plan : nullptr}));
        }
    }
    std::string dot = "digraph revisions {\n  node [shape=box];\n";
    for (std::size_t i = 0; i < graphs.size(); ++i)
        dot += subgraph(graphs[i], i);
    return dot + "}\n";
}

} // namespace gs
