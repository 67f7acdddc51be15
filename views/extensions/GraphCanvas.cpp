#include "views/extensions/GraphCanvas.h"

#include "views/common/SafeText.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace gs {

namespace {

constexpr double zoomStep = 1.2;
constexpr double leastZoom = 0.05;
constexpr double leastReadableZoom = 0.75;
constexpr double mostZoom = 4;
constexpr double wheelNotch = 120;

/// The deepest fault, or else the last node that is marked.
std::optional<std::size_t> mostTelling(const Graph& graph)
{
    std::optional<std::size_t> fault;
    std::optional<std::size_t> marked;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        fault = graph.nodes[i].tone == NodeTone::Failing ? i : fault;
        marked = graph.nodes[i].tags.empty() ? marked : i;
    }
    return fault ? fault : marked;
}

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_painter({}, font())
{
    setFocusPolicy(Qt::StrongFocus);
    horizontalScrollBar()->setSingleStep(2 * fontMetrics().height());
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
}

void GraphCanvas::setGraph(Graph graph, bool keepPlace)
{
    const std::string selectedId = keepPlace && m_selected ? this->graph().nodes[*m_selected].id : std::string();
    const auto same = std::ranges::find(graph.nodes, selectedId, &GraphNode::id);
    m_selected = same == graph.nodes.end() ? std::nullopt : std::optional(std::size_t(same - graph.nodes.begin()));
    setAccessibleName(graph.title.translated());
    m_painter = GraphPainter(std::move(graph), font());
    if (!keepPlace) {
        m_followsSize = true;
        horizontalScrollBar()->setValue(0);
        verticalScrollBar()->setValue(0);
    }
    arrange();
}

void GraphCanvas::arrange()
{
    // Measured without scroll bars, whose coming and going would otherwise change the zoom again.
    const double room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
    if (m_followsSize)
        m_zoom = std::clamp(room / m_painter.size().width(), leastReadableZoom, 1.0);
    const QSize beyond = (m_painter.size() * m_zoom).toSize() - viewport()->size();
    horizontalScrollBar()->setRange(0, beyond.width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, beyond.height());
    verticalScrollBar()->setPageStep(viewport()->height());
    if (const auto node = m_selected ? m_selected : mostTelling(graph()); node && m_followsSize) {
        if (!m_selected)
            verticalScrollBar()->setValue(0);
        bringIntoView(*node);
    }
    viewport()->update();
}

QTransform GraphCanvas::toViewport() const
{
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(m_zoom, m_zoom);
}

QRectF GraphCanvas::placeOf(std::size_t node) const
{
    return toViewport().mapRect(m_painter.box(node));
}

std::optional<std::size_t> GraphCanvas::nodeAt(QPointF position) const
{
    return m_painter.nodeAt(toViewport().inverted().map(position));
}

void GraphCanvas::panBy(QPointF distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(distance.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(distance.y()));
}

void GraphCanvas::bringIntoView(std::size_t node)
{
    const double margin = fontMetrics().height() * m_zoom / 2;
    const QRectF place = placeOf(node).adjusted(-margin, -margin, margin, margin);
    const auto shift = [](double begin, double end, double room) { return std::min(begin, std::max(0.0, end - room)); };
    panBy({shift(place.left(), place.right(), viewport()->width()),
           shift(place.top(), place.bottom(), viewport()->height())});
}

void GraphCanvas::pick(std::optional<std::size_t> node)
{
    m_selected = node;
    if (node)
        bringIntoView(*node);
    viewport()->update();
    Q_EMIT picked();
}

void GraphCanvas::zoomAbout(double zoom, QPointF anchor)
{
    const QPointF point = toViewport().inverted().map(anchor);
    m_followsSize = false;
    m_zoom = std::clamp(zoom, leastZoom, mostZoom);
    arrange();
    panBy(toViewport().map(point) - anchor);
}

void GraphCanvas::zoomIn()
{
    zoomAbout(m_zoom * zoomStep, m_selected ? placeOf(*m_selected).center() : viewport()->rect().center());
}

void GraphCanvas::zoomOut()
{
    zoomAbout(m_zoom / zoomStep, viewport()->rect().center());
}

void GraphCanvas::fit()
{
    const QSizeF room = maximumViewportSize() - QSize(1, 1);
    zoomAbout(std::min({1.0, room.width() / m_painter.size().width(), room.height() / m_painter.size().height()}), {});
}

/// Up and down keep to the column. Sideways goes to the nearest row of the next column.
std::optional<std::size_t> GraphCanvas::neighbour(QPoint direction) const
{
    const auto& nodes = graph().nodes;
    if (!m_selected)
        return nodes.empty() ? std::nullopt : std::optional(mostTelling(graph()).value_or(0));
    std::pair nearest(std::pair(INT_MAX, INT_MAX), *m_selected);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const int columns = nodes[i].column - nodes[*m_selected].column;
        const int rows = nodes[i].row - nodes[*m_selected].row;
        const bool isAhead
            = direction.x() != 0 ? columns * direction.x() > 0 : columns == 0 && rows * direction.y() > 0;
        // A parent lies beside or above its children, never below.
        const int distance = direction.x() < 0 && rows > 0 ? INT_MAX - 1 : std::abs(rows);
        if (isAhead)
            nearest = std::min(nearest, {{std::abs(columns), distance}, i});
    }
    return nearest.second;
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return event->ignore();
    const int key = event->key();
    const QPoint arrow((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const double stride = horizontalScrollBar()->singleStep();
    if (!arrow.isNull() && event->modifiers() & Qt::ShiftModifier)
        panBy(QPointF(arrow) * stride);
    else if (!arrow.isNull())
        pick(neighbour(arrow));
    else if (key == Qt::Key_A || key == Qt::Key_D)
        panBy({key == Qt::Key_A ? -stride : stride, 0});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_W)
        zoomIn();
    else if (key == Qt::Key_Minus || key == Qt::Key_S)
        zoomOut();
    else if (key == Qt::Key_0)
        fit();
    else if ((key == Qt::Key_Home || key == Qt::Key_End) && !graph().nodes.empty())
        pick(key == Qt::Key_Home ? 0 : graph().nodes.size() - 1);
    else if (m_selected && key == Qt::Key_F)
        bringIntoView(*m_selected);
    else if (m_selected && key == Qt::Key_Escape)
        pick(std::nullopt);
    else if (m_selected && key == Qt::Key_Space)
        Q_EMIT toggled(*m_selected);
    else if (m_selected && (key == Qt::Key_Return || key == Qt::Key_Enter))
        Q_EMIT opened(*m_selected);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    m_followsSize = false;
    if (event->modifiers() & Qt::ControlModifier)
        zoomAbout(m_zoom * std::pow(zoomStep, event->angleDelta().y() / wheelNotch), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    m_dragAt = event->position();
    const auto node = nodeAt(m_dragAt);
    if (!node || event->button() != Qt::LeftButton)
        return;
    // What is under the pointer must not move away from it, or a drag would start with a jump.
    m_followsSize = false;
    m_selected = node;
    viewport()->update();
    Q_EMIT picked();
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    m_followsSize = false;
    panBy(std::exchange(m_dragAt, event->position()) - event->position());
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto node = nodeAt(event->position()))
        graph().nodes[*node].unfolds ? Q_EMIT toggled(*node) : Q_EMIT opened(*node);
}

bool GraphCanvas::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? plainToolTip(graph().nodes[*node].inWords().translated()) : QString(),
                       this);
    return true;
}

void GraphCanvas::paintEvent(QPaintEvent* event)
{
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme.background());
    painter.setTransform(toViewport());
    m_painter.paint(painter, theme, toViewport().inverted().mapRect(QRectF(viewport()->rect())), m_selected);
}

void GraphCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace gs

#include "moc_GraphCanvas.cpp"
