#pragma once

#include "core/base/Time.h"

#include <QWidget>

#include <vector>

class QChart;
class QChartView;

namespace gs {

/// Stacked counts over time, in UTC. Dragging picks a range and a click clears it; from the keyboard, the arrows move
/// the range, Shift extends it and Esc clears it. This is the only user of Qt Charts.
class TimeHistogram : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString name;
        std::size_t colour = 0; ///< For Theme::series().
        std::vector<double> values; ///< One for each of the equal buckets that the range is cut into.
    };

    explicit TimeHistogram(QWidget* parent = nullptr);

    /// Bucket in `core`, to a few hundred values at most. `unit` labels the vertical axis.
    void setData(TimeRange range, std::vector<Series> series, const QString& unit);
    void setMarkedRange(std::optional<TimeRange> range);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void rangePicked(std::optional<gs::TimeRange> range);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void placeMark();
    void pick(std::optional<TimeRange> range);
    Time timeAt(double x) const;

    QChart* m_chart;
    QChartView* m_view;
    QWidget* m_mark;
    TimeRange m_range;
    std::vector<Series> m_series;
    QString m_unit;
    std::optional<TimeRange> m_marked;
    std::optional<double> m_dragFrom;
};

} // namespace gs
