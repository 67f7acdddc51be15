#include "views/writes/PhaseStrip.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gs {

Status statusOfPhase(std::string_view phase)
{
    return phase == "Succeeded" ? Status::Healthy : phase == "Failed" ? Status::Failing : Status::Neutral;
}

PhaseStrip::PhaseStrip()
{
    setObjectName("phaseStrip");
    setAccessibleName(tr("Phase history"));
    setAccessibleDescription(tr("The Phase History tab lists the same entries."));
    setFixedHeight(fontMetrics().height() * 3 / 2);
    hide();
}

void PhaseStrip::setPhases(std::span<const PhaseEntry> phases, std::optional<Time> time)
{
    m_phases = phases;
    const auto begun = std::size_t(std::ranges::upper_bound(phases, time.value_or(Time::min()), {}, &PhaseEntry::time)
                                   - phases.begin());
    m_current = begun > 0 ? std::optional(begun - 1) : std::nullopt;
    setVisible(!phases.empty());
    update();
}

std::size_t PhaseStrip::entryAt(int x) const
{
    return std::size_t(std::clamp(x, 0, width() - 1)) * m_phases.size() / std::size_t(width());
}

QRectF PhaseStrip::boxOf(std::size_t entry) const
{
    const double each = width() / double(m_phases.size());
    return {each * double(entry), 0, std::max(each - 1, 1.0), double(height())};
}

bool PhaseStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_phases.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const PhaseEntry& entry = m_phases[entryAt(help->pos().x())];
    QToolTip::showText(
        help->globalPos(),
        plainToolTip(Message::tr("%1 (%2) from %3").arg(entry.phase).arg(entry.reason).arg(entry.time).translated()),
        this);
    return true;
}

void PhaseStrip::mousePressEvent(QMouseEvent* event)
{
    if (!m_phases.empty() && onPicked)
        onPicked(entryAt(event->pos().x()));
}

void PhaseStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme theme(palette());
    const double markSize = height() / 2.0;
    // Failures come last, so that they stay visible where entries are narrower than a pixel.
    for (const bool failures : {false, true}) {
        for (std::size_t entry = 0; entry < m_phases.size(); ++entry) {
            const Status status = statusOfPhase(m_phases[entry].phase);
            if (failures != (status == Status::Failing))
                continue;
            const QRectF box = boxOf(entry);
            const QString name = toQString(m_phases[entry].phase);
            const bool hasMark = box.width() > markSize;
            const bool hasName = box.width() > fontMetrics().horizontalAdvance(name) + 2 * markSize;
            painter.fillRect(box, theme.tint(status, hasMark ? 0.25 : 0.9));
            QRectF mark(0, 0, markSize, markSize);
            mark.moveCenter({hasName ? box.left() + markSize * 0.9 : box.center().x(), box.center().y()});
            if (hasMark)
                theme.drawMark(painter, mark, status);
            painter.setPen(theme.text());
            if (hasName)
                painter.drawText(box.adjusted(markSize * 1.8, 0, 0, 0), Qt::AlignVCenter, name);
        }
    }
    if (m_current) {
        painter.setPen(QPen(theme.text(), 2));
        painter.drawRect(boxOf(*m_current).adjusted(1, 1, -1, -1));
    }
}

} // namespace gs
