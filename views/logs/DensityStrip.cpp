#include "views/logs/DensityStrip.h"

#include "views/logs/LogViewer.h"

#include <QMouseEvent>
#include <QPainter>

namespace gs {

DensityStrip::DensityStrip(LogViewer& viewer)
    : m_viewer(viewer)
{
    setObjectName(QStringLiteral("logDensity"));
    setAccessibleName(tr("Where the errors, warnings and matches are"));
    setToolTip(tr("From left to right: errors, warnings and matches"));
    setFixedWidth(fontMetrics().height() * 3 / 2);
    connect(&viewer, &LogViewer::scrolled, this, qOverload<>(&QWidget::update));
}

void DensityStrip::setDensity(std::optional<LogDensity> density)
{
    m_density = std::move(density);
    update();
}

void DensityStrip::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int markHeight = 2;
    constexpr int lanes = 3;
    QPainter painter(this);
    const Theme theme(palette());
    painter.fillRect(rect(), theme.background());
    if (!m_viewer.index() || m_viewer.index()->rowCount() == 0)
        return;
    const double rowHeight = height() / double(m_viewer.index()->rowCount());
    painter.fillRect(QRectF(0, double(m_viewer.topRow()) * rowHeight, width(),
                            std::max<double>(double(m_viewer.rowsInView()) * rowHeight, 2 * markHeight)),
                     theme.gridLine());
    if (!m_density)
        return;

    const auto drawLane = [&](int lane, std::uint64_t LogDensity::Counts::* count, const QColor& colour) {
        const std::size_t buckets = m_density->buckets.size();
        std::vector<std::uint64_t> marks(std::size_t(height() / markHeight) + 1);
        for (std::size_t bucket = 0; bucket < buckets; ++bucket)
            marks[(2 * bucket + 1) * (marks.size() - 1) / (2 * buckets)] += m_density->buckets[bucket].*count;
        const auto most = double(std::ranges::max(marks));
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            // One among millions must still be seen.
            if (marks[mark] > 0)
                painter.fillRect(lane * width() / lanes + 1, int(mark) * markHeight, width() / lanes - 1, markHeight,
                                 Theme::blend(colour, theme.background(), 0.55 + 0.45 * double(marks[mark]) / most));
        }
    };
    drawLane(0, &LogDensity::Counts::errors, theme.mark(Status::Failing));
    drawLane(1, &LogDensity::Counts::warnings, theme.mark(Status::Warning));
    drawLane(2, &LogDensity::Counts::matches, theme.accent());
}

void DensityStrip::mousePressEvent(QMouseEvent* event)
{
    if (!m_viewer.index())
        return;
    const double share = std::clamp(event->position().y() / height(), 0.0, 1.0);
    m_viewer.goToRow(std::uint64_t(share * double(m_viewer.index()->rowCount())));
    m_viewer.setFocus();
}

} // namespace gs
