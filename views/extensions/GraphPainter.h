#pragma once

#include "core/analysis/graph/GraphLayout.h"
#include "views/common/Picture.h"
#include "views/common/Theme.h"

namespace gs {

/// Nothing for a node that says nothing of health.
std::optional<Status> statusOf(NodeTone tone);

/// Lays a graph out for a font and paints it. It needs no widget.
class GraphPainter {
public:
    GraphPainter(Graph graph, const QFont& font);

    const Graph& graph() const { return m_graph; }
    QSizeF size() const { return m_size; }
    QRectF box(std::size_t node) const { return m_layout.boxes[node].translated(m_origin); }
    std::optional<std::size_t> nodeAt(QPointF point) const;

    /// Paints only what touches `visible`.
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible,
               std::optional<std::size_t> selected = std::nullopt) const;

private:
    struct Texts {
        QString title;
        QString subtitle;
        QString tags;
    };

    QSizeF measure(const GraphNode& node, const Texts& texts) const;
    QPen penFor(const Theme& theme, EdgeLine line, bool emphasised) const;
    void paintLegend(QPainter& painter, const Theme& theme) const;
    void paintEdge(QPainter& painter, const QPen& pen, const GraphLayout::Route& route) const;
    void paintNode(QPainter& painter, const Theme& theme, std::size_t index, bool selected) const;

    Graph m_graph;
    QFont m_font;
    QFont m_bold;
    double m_line; // the height of a line of text, and the unit of all other lengths
    std::vector<Texts> m_texts;
    GraphLayout m_layout;
    std::vector<QPointF> m_legendPlaces;
    QPointF m_origin;
    QSizeF m_size;
};

Picture graphPicture(Graph graph, std::string name);

} // namespace gs
