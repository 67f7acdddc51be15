#pragma once

#include "views/logs/LogRowPainter.h"

#include <QAbstractScrollArea>

namespace gs {

/// Shows the rows of a LogIndex. A frame costs by the rows in view, whatever the size of the logs.
class LogViewer : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LogViewer(QWidget* parent = nullptr);

    const LogIndex::Ptr& index() const { return m_rows.index(); }
    /// The place is kept if it is the same index, grown.
    void setIndex(LogIndex::Ptr index);
    void setRowStyle(RowStyle style);
    /// Marks the rows that these bytes touch.
    void setEvidence(SourceRef evidence);

    std::uint64_t currentRow() const { return m_current; }
    /// Selects one row and brings it into view.
    void goToRow(std::uint64_t row);
    /// The first and last selected row.
    std::pair<std::uint64_t, std::uint64_t> selection() const { return std::minmax(m_anchor, m_current); }
    /// Null if the row is not at hand. Both ends of the selection are, once picked() has been emitted.
    const ShownRow* rowAt(std::uint64_t row) const { return m_rows.rowAt(row); }
    std::uint64_t topRow() const { return m_top; }
    std::uint64_t rowsInView() const;

Q_SIGNALS:
    /// The selection has changed and its rows are at hand.
    void picked();
    /// The user has moved the selection.
    void moved();
    void scrolled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::uint64_t rowCount() const { return index() ? index()->rowCount() : 0; }
    int rowHeight() const;
    int textColumns() const;
    /// Rows for each step of the scroll bar, which counts in an int.
    std::uint64_t scrollScale() const;
    void moveTo(std::int64_t row, bool extend);
    void scrollTo(std::uint64_t top);
    void takeArrivedRows();

    LogRowCache m_rows;
    LogRowPainter m_painter;
    SourceRef m_evidence;
    std::uint64_t m_top = 0;
    std::uint64_t m_current = 0;
    std::uint64_t m_anchor = 0;
    bool m_pickPending = false;
    bool m_matchPending = false; // the pick is to wait for the marks of the latest pattern
};

} // namespace gs
