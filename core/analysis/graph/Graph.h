#pragma once

#include "core/model/Evidence.h"

namespace gs {

struct WorkloadTrail;

enum class NodeTone : std::uint8_t { Plain, Past, Healthy, Busy, Warning, Failing };
enum class EdgeLine : std::uint8_t { Solid, Dashed, Dotted };

struct GraphNode {
    std::string id; ///< Stays the same when the graph is built again.
    int column = 0;
    int row = 0;
    NodeTone tone = NodeTone::Plain;
    Message title;
    Message subtitle;
    std::vector<Message> tags; ///< "wanted", "installed", "rolling out".
    Message detail; ///< What is too long for the box.
    ObjectRef object;
    std::vector<Evidence> evidence;
    /// The serial of a revision whose phases can be shown or hidden.
    std::optional<std::size_t> unfolds;

    /// All its texts, one to a line.
    Message inWords() const;
};

struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    EdgeLine line = EdgeLine::Solid;
    bool emphasised = false; ///< Part of the path to the wanted version, or to the fault.
};

/// Nodes on a grid whose rows are revisions or versions, oldest first. No two nodes share a cell, and an edge stays in
/// its column or leads to the next.
struct Graph {
    struct LegendEntry {
        Message text;
        EdgeLine line = EdgeLine::Solid;
        bool emphasised = false;
    };

    Message title;
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    std::vector<LegendEntry> legend;

    /// Returns the node's index.
    std::size_t add(GraphNode node);
    /// The same, with an edge to it.
    std::size_t addAfter(std::size_t from, GraphNode node, bool emphasised = false);
    /// Puts the trail's pod, if it has one, in the row below its workload's node.
    void addPod(std::size_t workload, const WorkloadTrail& trail);
    int rowCount() const;
    /// What the legend says of a kind of line; empty if it says nothing.
    Message meaningOf(EdgeLine line) const;
};

/// A node for any object, named by its kind and name.
GraphNode objectNode(const ObjectRef& object, int column, int row);

} // namespace gs
