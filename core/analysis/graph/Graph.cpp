#include "core/analysis/graph/Graph.h"

#include "core/analysis/extensions/WorkloadTrail.h"

#include <algorithm>

namespace gs {

Message GraphNode::inWords() const
{
    return Message::joined({title, subtitle, Message::joined(tags, ", "), detail}, "\n");
}

Message Graph::meaningOf(EdgeLine line) const
{
    const auto entry
        = std::ranges::find_if(legend, [&](const LegendEntry& e) { return e.line == line && !e.emphasised; });
    return entry == legend.end() ? Message() : entry->text;
}

std::size_t Graph::add(GraphNode node)
{
    std::erase_if(node.evidence, [](const Evidence& evidence) { return !evidence.source.valid(); });
    nodes.push_back(std::move(node));
    return nodes.size() - 1;
}

std::size_t Graph::addAfter(std::size_t from, GraphNode node, bool emphasised)
{
    edges.push_back({from, add(std::move(node)), EdgeLine::Solid, emphasised});
    return edges.back().to;
}

void Graph::addPod(std::size_t workload, const WorkloadTrail& trail)
{
    if (trail.pod.empty())
        return;
    GraphNode pod = objectNode(trail.pod, nodes[workload].column, nodes[workload].row + 1);
    pod.tone = trail.isFault ? NodeTone::Failing : NodeTone::Busy;
    pod.title = Message::joined({pod.title, Message::verbatim(trail.reason)}, ": ");
    pod.detail = trail.summary;
    pod.evidence = {trail.evidence};
    addAfter(workload, std::move(pod), trail.isFault);
}

int Graph::rowCount() const
{
    return nodes.empty() ? 0 : std::ranges::max_element(nodes, {}, &GraphNode::row)->row + 1;
}

GraphNode objectNode(const ObjectRef& object, int column, int row)
{
    return {.id = object.display(),
            .column = column,
            .row = row,
            .title = Message::verbatim(object.kind),
            .subtitle = Message::verbatim(object.name),
            .object = object};
}

} // namespace gs
