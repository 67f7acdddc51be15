// The keys and the mouse of TimelineView.
#include "core/analysis/sync/SyncHistory.h"
#include "core/base/Text.h"
#include "views/common/SafeText.h"
#include "views/timeline/TimelineView.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace gs {

namespace {
constexpr double panStep = 0.12;
constexpr double wheelNotch = 120;
} // namespace

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (!m_layout || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return QAbstractScrollArea::keyPressEvent(event);
    // A held key repeats many times a second, so smaller steps make it glide.
    const double stride = event->isAutoRepeat() ? 0.3 : 1;
    switch (event->key()) {
    case Qt::Key_W:
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoom(std::pow(zoomStep, stride));
    case Qt::Key_S:
    case Qt::Key_Minus:
        return zoom(std::pow(zoomStep, -stride));
    case Qt::Key_A:
    case Qt::Key_Left:
        return pan(-panStep * stride);
    case Qt::Key_D:
    case Qt::Key_Right:
        return pan(panStep * stride);
    case Qt::Key_Up:
        return focusLine(m_line - std::min<std::size_t>(m_line, 1));
    case Qt::Key_Down:
        return focusLine(m_line + 1);
    case Qt::Key_Comma:
    case Qt::Key_Period:
        return step(event->key() == Qt::Key_Period);
    case Qt::Key_Space:
        return toggleLane(m_line);
    case Qt::Key_F:
        return zoomToSelection();
    case Qt::Key_Home:
    case Qt::Key_0:
        return zoomHome();
    case Qt::Key_M:
        return measureSelection();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Q_EMIT opened();
    case Qt::Key_Escape:
        return m_cursor.measured ? measure(std::nullopt) : pick(nullptr);
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::measureSelection()
{
    if (!m_cursor.selected)
        return;
    const TimeRange picked = m_cursor.selected->range;
    const TimeRange marked = m_cursor.measured.value_or(picked);
    measure(TimeRange{std::min(marked.begin, picked.begin), std::max(marked.end, picked.end)});
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / wheelNotch;
    if (!m_layout)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_cursor.pointerX = std::max(int(event->position().x()), m_layout->labelWidth());
        m_pointerY = int(event->position().y());
        zoom(std::pow(zoomStep, notches.y()));
    } else if (std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-notches.x() * panStep);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(-notches.y() * panStep);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (!m_layout)
        return;
    const QPoint point = event->position().toPoint();
    if (event->button() == Qt::RightButton)
        return point.x() >= m_layout->labelWidth() ? clickAt(point, {}) : void();
    if (m_layout->mapRect().contains(point)) {
        m_drag = Drag{Drag::Does::MoveWindow, point, m_layout->mapScale(), 0, true};
        return dragTo(point);
    }
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    m_drag = Drag{pans ? Drag::Does::Pan : Drag::Does::Measure, point, m_layout->scale(), m_layout->scroll};
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_layout)
        return;
    const QPoint point = event->position().toPoint();
    m_cursor.pointerX = point.x() >= m_layout->labelWidth() && !m_drag ? std::optional(point.x()) : std::nullopt;
    m_pointerY = point.y();
    const Span* hovered = m_drag ? nullptr : m_layout->spanAt(point);
    m_cursor.hovered = hovered ? std::optional(*hovered) : std::nullopt;
    if (m_drag && (m_drag->moved || (point - m_drag->from).manhattanLength() >= QApplication::startDragDistance()))
        dragTo(point);
    else if (hovered || QToolTip::isVisible())
        QToolTip::showText(event->globalPosition().toPoint(), toolTipAt(point), viewport());
    viewport()->update();
}

void TimelineView::dragTo(QPoint point)
{
    m_drag->moved = true;
    const TimeScale scale = m_drag->scale;
    const auto timeAt
        = [&](int x) { return scale.timeAt(std::clamp<double>(x, scale.left, scale.left + scale.width)); };
    if (m_drag->does == Drag::Does::Measure) {
        setMeasured(
            TimeRange{timeAt(std::min(point.x(), m_drag->from.x())), timeAt(std::max(point.x(), m_drag->from.x()))});
    } else if (m_drag->does == Drag::Does::Pan) {
        const Duration shift = timeAt(m_drag->from.x()) - timeAt(point.x());
        setView({scale.range.begin + shift, scale.range.end + shift});
        verticalScrollBar()->setValue(m_drag->scroll + m_drag->from.y() - point.y());
    } else {
        const Duration length = m_layout->view().length();
        const Time begin = timeAt(point.x()) - length / 2;
        setView(keptWithin({begin, begin + length}, scale.range));
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && !drag->moved)
        clickAt(drag->from, event->modifiers());
    else if (drag && drag->does == Drag::Does::Measure)
        measure(m_cursor.measured->length() > Duration() ? m_cursor.measured : std::nullopt);
}

void TimelineView::clickAt(QPoint point, Qt::KeyboardModifiers modifiers)
{
    const auto line = m_layout->lineAt(point.y());
    m_line = line.value_or(m_line);
    viewport()->update();
    if (point.x() < m_layout->labelWidth()) {
        if (line && !m_layout->lines()[*line].row)
            toggleLane(*line);
        return;
    }
    const Span* span = m_layout->spanAt(point);
    if (modifiers.testFlag(Qt::ShiftModifier) && m_cursor.selected) {
        const Time from = m_cursor.selected->range.begin;
        const Time to = span ? span->range.begin : m_layout->scale().timeAt(point.x());
        return measure(TimeRange{std::min(from, to), std::max(from, to)});
    }
    if (!span && m_cursor.measured)
        measure(std::nullopt);
    pick(span);
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    // The first click may have opened the evidence pane and so moved what lies under the pointer.
    if (m_layout && event->button() == Qt::LeftButton && event->position().x() >= m_layout->labelWidth()
        && m_cursor.selected)
        Q_EMIT opened();
}

QString TimelineView::toolTipAt(QPoint point) const
{
    const Timeline& timeline = m_layout->timeline();
    if (const Span* span = m_layout->spanAt(point)) {
        constexpr qsizetype longest = 420; // the rest shows once it is selected
        const QString text = markInWords(timeline.describe(*span), timeline.history->yearKnown);
        return plainToolTip(text.size() > longest ? text.left(longest) + u'…' : text);
    }
    const auto index = m_layout->lineAt(point.y());
    if (!index)
        return {};
    const TimelineLine& line = m_layout->lines()[*index];
    if (point.x() < m_layout->labelWidth())
        return plainToolTip(line.row ? toQString(line.row->label) : line.lane->title.translated());
    const Time time = m_layout->scale().timeAt(point.x());
    const bool logged
        = std::ranges::any_of(timeline.logged, [&](const TimeRange& range) { return range.contains(time); });
    return line.lane->followsLog() && !logged
        ? plainToolTip(tr("No log covers this time. The logs of replaced pods are not gathered."))
        : QString();
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_layout) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoom(std::exp(-pinch->value()));
            return true;
        }
    }
    if (event->type() == QEvent::Leave) {
        m_cursor.pointerX.reset();
        m_cursor.hovered.reset();
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace gs
