#include "core/analysis/graph/GraphLayout.h"

#include <algorithm>
#include <map>
#include <set>

namespace gs {

namespace {

// In units of the gap between rows.
constexpr double columnGap = 2.0;
constexpr double laneGap = 0.9;

/// Edges that cannot run straight down their column go round it, in lanes on its right. All such edges into one node
/// that look alike share a lane, so a skipRange takes one lane however many versions it covers.
class Lanes {
public:
    explicit Lanes(const Graph& graph)
        : m_graph(graph)
    {
        for (const GraphNode& node : graph.nodes)
            m_cells.emplace(node.column, node.row);
        std::map<Key, std::pair<int, int>> spans;
        for (const GraphEdge& edge : graph.edges) {
            if (!isNeededBy(edge))
                continue;
            const int from = graph.nodes[edge.from].row;
            const int to = graph.nodes[edge.to].row;
            auto& [first, last] = spans.try_emplace(keyOf(edge), to, to).first->second;
            first = std::min(first, from);
            last = std::max(last, from);
        }
        // Short ones first, so that they lie innermost and cross least.
        std::vector<std::pair<Key, std::pair<int, int>>> ordered(spans.begin(), spans.end());
        std::ranges::stable_sort(ordered, {},
                                 [](const auto& entry) { return entry.second.second - entry.second.first; });
        for (const auto& [key, span] : ordered) {
            auto& lanes = m_taken[graph.nodes[std::get<0>(key)].column];
            const auto overlaps
                = [span = span](auto other) { return other.first <= span.second && span.first <= other.second; };
            const auto free
                = std::ranges::find_if(lanes, [&](const auto& lane) { return std::ranges::none_of(lane, overlaps); });
            m_laneOf[key] = std::size_t(free - lanes.begin());
            (free == lanes.end() ? lanes.emplace_back() : *free).push_back(span);
        }
    }

    bool isNeededBy(const GraphEdge& edge) const
    {
        const GraphNode& from = m_graph.nodes[edge.from];
        const GraphNode& to = m_graph.nodes[edge.to];
        return from.column == to.column
            && (to.row <= from.row || m_cells.upper_bound({from.column, from.row})->second != to.row);
    }
    std::size_t of(const GraphEdge& edge) const { return m_laneOf.at(keyOf(edge)); }
    std::size_t countBeside(int column) const { return m_taken.contains(column) ? m_taken.at(column).size() : 0; }

private:
    using Key = std::tuple<std::size_t, EdgeLine, bool>;
    static Key keyOf(const GraphEdge& edge) { return {edge.to, edge.line, edge.emphasised}; }

    const Graph& m_graph;
    std::set<std::pair<int, int>> m_cells;
    std::map<int, std::vector<std::vector<std::pair<int, int>>>> m_taken; // for each column and lane, spans of rows
    std::map<Key, std::size_t> m_laneOf;
};

struct Band {
    double start = 0;
    double length = 0;
};

} // namespace

GraphLayout GraphLayout::of(const Graph& graph, const std::vector<QSizeF>& sizes, double gap)
{
    const Lanes lanes(graph);
    std::map<int, Band> columns;
    std::map<int, Band> rows;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        Band& column = columns[graph.nodes[i].column];
        Band& row = rows[graph.nodes[i].row];
        column.length = std::max(column.length, sizes[i].width());
        row.length = std::max(row.length, sizes[i].height());
    }
    GraphLayout layout{.size = {0, 0}};
    for (double x = 0; auto& [index, column] : columns) {
        column.start = x;
        const auto count = double(lanes.countBeside(index));
        layout.size.setWidth(x + column.length + (count > 0 ? (count + 1) * laneGap * gap : 0));
        x = layout.size.width() + columnGap * gap;
    }
    for (double y = 0; auto& [index, row] : rows) {
        row.start = y;
        layout.size.setHeight(y + row.length);
        y += row.length + gap;
    }
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const Band& column = columns[graph.nodes[i].column];
        const Band& row = rows[graph.nodes[i].row];
        layout.boxes.emplace_back(column.start, row.start + (row.length - sizes[i].height()) / 2, column.length,
                                  sizes[i].height());
    }
    for (const GraphEdge& edge : graph.edges) {
        const QRectF& from = layout.boxes[edge.from];
        const QRectF& to = layout.boxes[edge.to];
        if (lanes.isNeededBy(edge)) {
            // Edges leave low and arrive high, so that the two never lie on each other.
            const double x = from.right() + (double(lanes.of(edge)) + 1.5) * laneGap * gap;
            const double leave = from.bottom() - from.height() / 4;
            const double arrive = to.top() + to.height() / 4;
            layout.routes.push_back({{{from.right(), leave}, {x, leave}, {x, arrive}, {to.right(), arrive}}, true});
        } else if (graph.nodes[edge.from].column == graph.nodes[edge.to].column) {
            layout.routes.push_back({{{from.center().x(), from.bottom()}, {to.center().x(), to.top()}}});
        } else {
            const double x = to.left() - columnGap * gap * 0.6;
            const double leave = from.center().y();
            const double arrive = to.center().y();
            layout.routes.push_back({{{from.right(), leave}, {x, leave}, {x, arrive}, {to.left(), arrive}}});
        }
    }
    return layout;
}

} // namespace gs
