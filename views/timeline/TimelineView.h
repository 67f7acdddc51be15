#pragma once

#include "views/timeline/TimelinePainter.h"

#include <QAbstractScrollArea>

namespace gs {

/// The timeline on screen, with its keys and mouse.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr double zoomStep = 0.7;

    explicit TimelineView(QWidget* parent = nullptr);

    /// Null shows nothing. With `keepPlace`, zoom, scroll position and open lanes stay as they are.
    void setTimeline(const Timeline* timeline, bool keepPlace);
    /// Empty while there is no timeline.
    const std::optional<TimelineLayout>& arrangement() const { return m_layout; }
    void setFilter(const QString& text, bool problemsOnly);

    const std::optional<Span>& selected() const { return m_cursor.selected; }
    /// These two emit neither picked() nor measured().
    void setSelected(std::optional<Span> span);
    void setMeasured(std::optional<TimeRange> range);

    /// Below 1 zooms in: about the pointer, or else the selection, or else the middle.
    void zoom(double factor);
    void zoomTo(TimeRange range);
    void zoomToSelection();
    void zoomHome();
    /// Marks the time of the selection, or extends the marked range to it.
    void measureSelection();
    /// Pans only as far as is needed to show some of `range`.
    void bringIntoView(TimeRange range);

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void selectedChanged();
    /// By the user.
    void picked(std::optional<gs::Span> span);
    /// By Enter or a double click.
    void opened();
    void measured(std::optional<gs::TimeRange> range);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Drag {
        enum class Does : std::uint8_t { Measure, Pan, MoveWindow };

        Does does;
        QPoint from;
        TimeScale scale; // as it was when the drag began
        int scroll;
        bool moved = false;
    };

    void setView(TimeRange range);
    void pan(double share);
    void rearranged();
    void toggleLane(std::size_t line);
    void focusLine(std::size_t line);
    void step(bool forwards);
    void pick(const Span* span);
    void measure(std::optional<TimeRange> range);
    void clickAt(QPoint point, Qt::KeyboardModifiers modifiers);
    void dragTo(QPoint point);
    QString toolTipAt(QPoint point) const;

    std::optional<TimelineLayout> m_layout;
    RowFilter m_filter;
    TimelineCursor m_cursor;
    std::size_t m_line = 0;
    int m_pointerY = 0; // counts while the cursor has a pointerX
    bool m_moved = false;
    std::optional<Drag> m_drag;
};

/// A mark's title, times and detail, as plain text.
QString markInWords(const Mark& mark, bool yearKnown);

} // namespace gs
