#include "views/common/TimeHistogram.h"

#include "core/base/Text.h"
#include "views/common/Theme.h"

#include <QAreaSeries>
#include <QBoxLayout>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QRubberBand>

namespace gs {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// QDateTimeAxis prints local time, so the labels are our own.
QCategoryAxis* timeAxis(TimeRange range)
{
    constexpr int mostLabels = 7;
    Duration step = 1s;
    for (const Duration next :
         std::initializer_list<Duration>{2s, 5s, 15s, 30s, 1min, 2min, 5min, 15min, 30min, 1h, 3h, 6h, 12h, 24h})
        step = range.length() / step > mostLabels ? next : step;
    while (range.length() / step > mostLabels)
        step *= 2;
    // A low chart has no room for an axis title, so the first label names the zone.
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setRange(0, toSeconds(range.length()));
    for (Time time = range.begin - range.begin.time_since_epoch() % step + step; time < range.end; time += step)
        axis->append(toQString(range.length() < 24h ? formatClock(time) : formatDateTime(time).substr(0, 16))
                         + (axis->count() == 0 ? u" UTC"_s : QString()),
                     toSeconds(time - range.begin));
    return axis;
}

QLineSeries* steps(const std::vector<double>& heights, double seconds, QObject* parent)
{
    QList<QPointF> points;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        for (const std::size_t edge : {i, i + 1})
            points.append({seconds * double(edge) / double(heights.size()), heights[i]});
    }
    auto* line = new QLineSeries(parent);
    line->replace(points);
    return line;
}

} // namespace

TimeHistogram::TimeHistogram(QWidget* parent)
    : QWidget(parent)
    , m_chart(new QChart)
    , m_view(new QChartView(m_chart))
    , m_mark(new QRubberBand(QRubberBand::Rectangle, m_view->viewport()))
{
    m_chart->setMargins({4, 6, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->legend()->setAlignment(Qt::AlignRight);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->installEventFilter(this);
    m_mark->hide();
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    connect(m_chart, &QChart::plotAreaChanged, this, &TimeHistogram::placeMark);
}

void TimeHistogram::setData(TimeRange range, std::vector<Series> series, const QString& unit)
{
    m_range = {range.begin, std::max(range.end, range.begin + 1s)};
    m_series = std::move(series);
    m_unit = unit;
    rebuild();
}

void TimeHistogram::setMarkedRange(std::optional<TimeRange> range)
{
    m_marked = range;
    placeMark();
}

QSize TimeHistogram::sizeHint() const
{
    return {fontMetrics().height() * 40, fontMetrics().height() * 10};
}

QSize TimeHistogram::minimumSizeHint() const
{
    return {fontMetrics().height() * 16, fontMetrics().height() * 7};
}

void TimeHistogram::rebuild()
{
    const Theme theme(palette());
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
    m_chart->setBackgroundBrush(theme.background());
    m_chart->legend()->setLabelColor(theme.text());
    if (m_series.empty())
        return;

    QCategoryAxis* x = timeAxis(m_range);
    auto* y = new QValueAxis;
    m_chart->addAxis(x, Qt::AlignBottom);
    m_chart->addAxis(y, Qt::AlignLeft);
    const double seconds = toSeconds(m_range.length());
    std::vector<double> tops(m_series.front().values.size());
    for (const Series& series : m_series) {
        auto* area = new QAreaSeries;
        area->setLowerSeries(steps(tops, seconds, area));
        for (std::size_t i = 0; i < std::min(tops.size(), series.values.size()); ++i)
            tops[i] += series.values[i];
        area->setUpperSeries(steps(tops, seconds, area));
        area->setName(series.name.toHtmlEscaped());
        m_chart->addSeries(area);
        area->setBrush(theme.series(series.colour));
        area->setPen(Qt::NoPen);
        area->attachAxis(x);
        area->attachAxis(y);
    }
    x->setRange(0, seconds);
    y->setRange(0, std::max(tops.empty() ? 0 : std::ranges::max(tops), 1.0));
    y->setTickCount(3);
    y->applyNiceNumbers();
    y->setLabelFormat(u"%g"_s);
    y->setTruncateLabels(false);
    y->setTitleText(m_unit.toHtmlEscaped());
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsColor(theme.mutedText());
        axis->setTitleBrush(theme.mutedText());
        axis->setTitleFont(font());
        axis->setGridLineColor(theme.gridLine());
        axis->setLinePenColor(theme.gridLine());
    }
    placeMark();
}

void TimeHistogram::placeMark()
{
    m_mark->setVisible(m_marked && !m_series.empty());
    if (!m_marked || m_series.empty())
        return;
    const QRectF plot = m_chart->plotArea();
    const auto xOf = [&](Time time) {
        return plot.left()
            + plot.width() * std::clamp(toSeconds(time - m_range.begin) / toSeconds(m_range.length()), 0.0, 1.0);
    };
    m_mark->setGeometry(
        QRectF(QPointF(xOf(m_marked->begin), plot.top()), QPointF(xOf(m_marked->end) + 1, plot.bottom())).toRect());
}

Time TimeHistogram::timeAt(double x) const
{
    const QRectF plot = m_chart->plotArea();
    const double share = std::clamp((x - plot.left()) / std::max(plot.width(), 1.0), 0.0, 1.0);
    return m_range.begin + std::chrono::duration_cast<Duration>(m_range.length() * share);
}

void TimeHistogram::pick(std::optional<TimeRange> range)
{
    setMarkedRange(range);
    Q_EMIT rangePicked(range);
}

bool TimeHistogram::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool pressed = event->type() == QEvent::MouseButtonPress;
    const bool released = event->type() == QEvent::MouseButtonRelease;
    if (!pressed && !(m_dragFrom && (released || event->type() == QEvent::MouseMove)))
        return false;
    const double x = static_cast<QMouseEvent*>(event)->position().x();
    if (pressed)
        m_dragFrom = x;
    constexpr double shortestDrag = 4;
    std::optional<TimeRange> range;
    if (std::abs(x - *m_dragFrom) >= shortestDrag)
        range = TimeRange{timeAt(std::min(x, *m_dragFrom)), timeAt(std::max(x, *m_dragFrom))};
    setMarkedRange(range);
    if (released) {
        m_dragFrom.reset();
        pick(range);
    }
    return true;
}

void TimeHistogram::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        return pick(std::nullopt);
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    const Duration step = m_range.length() / 20;
    if (!m_marked)
        return pick(TimeRange{m_range.begin, m_range.begin + step});
    const Time end
        = std::clamp(m_marked->end + (event->key() == Qt::Key_Left ? -step : step), m_range.begin + step, m_range.end);
    pick(TimeRange{event->modifiers() & Qt::ShiftModifier ? std::min(m_marked->begin, end - step)
                                                          : end - m_marked->length(),
                   end});
}

void TimeHistogram::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

} // namespace gs

#include "moc_TimeHistogram.cpp"
