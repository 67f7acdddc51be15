#pragma once

#include "views/extensions/GraphPainter.h"

#include <QAbstractScrollArea>

namespace gs {

/// A graph that can be zoomed, panned and walked through with the arrow keys.
class GraphCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit GraphCanvas(QWidget* parent = nullptr);

    /// With `keepPlace`, the zoom and the selection carry over. Otherwise the view opens on what matters most.
    void setGraph(Graph graph, bool keepPlace);
    const Graph& graph() const { return m_painter.graph(); }

    std::optional<std::size_t> selected() const { return m_selected; }
    /// Selects a node and scrolls to it.
    void pick(std::optional<std::size_t> node);
    /// In the viewport.
    QRectF placeOf(std::size_t node) const;

    double zoom() const { return m_zoom; }
    void zoomIn();
    void zoomOut();
    void fit();

Q_SIGNALS:
    void picked();
    /// By Enter or a double click.
    void opened(std::size_t node);
    /// By Space.
    void toggled(std::size_t node);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QTransform toViewport() const;
    std::optional<std::size_t> nodeAt(QPointF position) const;
    std::optional<std::size_t> neighbour(QPoint direction) const;
    void zoomAbout(double zoom, QPointF anchor);
    void panBy(QPointF distance);
    void bringIntoView(std::size_t node);
    void arrange();

    GraphPainter m_painter;
    std::optional<std::size_t> m_selected;
    double m_zoom = 1;
    bool m_followsSize = true; // until the user zooms or pans
    QPointF m_dragAt;
};

} // namespace gs
