#include "core/analysis/graph/Graphs.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

namespace {

EdgeLine lineOf(UpgradeEdgeType type)
{
    return type == UpgradeEdgeType::Replaces ? EdgeLine::Solid
        : type == UpgradeEdgeType::Skips     ? EdgeLine::Dashed
                                             : EdgeLine::Dotted;
}

GraphNode bundleNode(const CatalogPackage& package, BundleIndex index, const CatalogMarks& marks, bool inChannel)
{
    const CatalogBundle& bundle = package.bundles[index];
    GraphNode node{.id = bundle.name,
                   .tone = inChannel ? NodeTone::Plain : NodeTone::Past,
                   .title = Message::verbatim(bundle.label()),
                   .detail = Message::joined({Message::verbatim(bundle.name), Message::verbatim(bundle.image),
                                              Message::verbatim(bundle.deprecation.value_or(""))},
                                             " · "),
                   .evidence = {{bundle.source, Message::verbatim(bundle.name), {}, {}}}};
    std::vector<std::string> headed;
    for (const CatalogChannel& channel : package.channels) {
        if (std::ranges::count(channel.heads, index) > 0
            && (marks.channels.empty() || std::ranges::count(marks.channels, channel.name) > 0))
            headed.push_back(channel.name);
    }
    node.subtitle = !bundle.offered ? Message::tr("not in the catalog")
        : !inChannel                ? Message::tr("in another channel")
        : bundle.deprecation        ? Message::tr("deprecated")
        : headed.empty()            ? Message()
                                    : Message::tr("head of %1").arg(join(headed, ", "));
    if (marks.plan && marks.plan->target == index) {
        node.tags.push_back(Message::tr("wanted"));
        node.tone = marks.plan->resolves() ? node.tone : NodeTone::Warning;
    }
    if (!bundle.version.empty() && bundle.version == marks.installed) {
        node.tags.push_back(Message::tr("installed"));
        node.tone = NodeTone::Healthy;
    }
    if (!bundle.version.empty() && bundle.version == marks.rollingOut) {
        node.tags.push_back(Message::tr("rolling out"));
        node.tone = NodeTone::Busy;
    }
    return node;
}

} // namespace

CatalogMarks CatalogMarks::of(const Extension& extension)
{
    return {extension.channels, extension.installed, extension.rollingOut(),
            extension.plan ? &*extension.plan : nullptr};
}

CatalogMarks CatalogMarks::of(const SubscribedOperator& subscribed)
{
    return {subscribed.channel.empty() ? std::vector<std::string>() : std::vector{subscribed.channel},
            subscribed.installed, subscribed.rollingOut, subscribed.plan ? &*subscribed.plan : nullptr};
}

Graph catalogGraph(const CatalogPackage& package, const CatalogMarks& marks)
{
    std::vector<UpgradeEdge> edges = package.edgesIn(marks.channels);
    // Of several edges between two bundles, the first is the strongest.
    const auto weaker = std::ranges::unique(edges, {}, [](const UpgradeEdge& e) { return std::pair(e.from, e.to); });
    edges.erase(weaker.begin(), weaker.end());

    std::map<BundleIndex, bool> shown; // each with whether it is in the channels
    for (const CatalogChannel::Entry* entry : package.entriesIn(marks.channels))
        shown[entry->bundle] = true;
    for (const UpgradeEdge& edge : edges)
        shown.try_emplace(edge.from);
    std::set<std::pair<BundleIndex, BundleIndex>> path;
    if (std::optional<BundleIndex> at = marks.plan ? marks.plan->start : std::nullopt) {
        shown.try_emplace(*at);
        for (const BundleIndex hop : marks.plan->hops)
            path.emplace(*std::exchange(at, hop), hop);
    }

    Graph graph{.title = Message::tr("Upgrade graph of %1").arg(package.name)};
    std::map<BundleIndex, std::size_t> nodeOf;
    for (const auto& [index, inChannel] : shown) {
        GraphNode node = bundleNode(package, index, marks, inChannel);
        node.row = int(graph.nodes.size());
        nodeOf[index] = graph.add(std::move(node));
    }
    std::set<UpgradeEdgeType> types;
    for (const UpgradeEdge& edge : edges) {
        graph.edges.push_back(
            {nodeOf[edge.from], nodeOf[edge.to], lineOf(edge.type), path.contains({edge.from, edge.to})});
        types.insert(edge.type);
    }
    for (const UpgradeEdgeType type : types)
        graph.legend.push_back({Message::verbatim(edgeTypeId(type)), lineOf(type)});
    if (std::ranges::count(graph.edges, true, &GraphEdge::emphasised) > 0)
        graph.legend.push_back({Message::tr("path"), EdgeLine::Solid, true});
    return graph;
}

} // namespace gs
