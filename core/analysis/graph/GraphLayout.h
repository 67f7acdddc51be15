#pragma once

#include "core/analysis/graph/Graph.h"

#include <QRectF>

namespace gs {

/// Where a graph's boxes and lines go, from (0, 0). Boxes never overlap, and no line passes through one.
struct GraphLayout {
    struct Route {
        std::vector<QPointF> points; ///< Horizontal and vertical pieces, ending at the arrow's tip.
        bool viaLane = false; ///< It runs beside the column, and joins its lane at the second point.
    };

    std::vector<QRectF> boxes; ///< One for each node.
    std::vector<Route> routes; ///< One for each edge.
    QSizeF size;

    /// `sizes` has each node's least size. `gap` is the space between two rows, from which all other spaces follow.
    static GraphLayout of(const Graph& graph, const std::vector<QSizeF>& sizes, double gap);
};

} // namespace gs
