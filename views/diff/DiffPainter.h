#pragma once

#include "core/analysis/diff/LineDiff.h"
#include "views/common/Picture.h"

#include <QFont>
#include <QRect>

namespace gs {

enum class DiffMode : std::uint8_t { SideBySide, Unified };

/// Lays a diff out in rows of one height, wrapping long lines, and paints them under a heading. It needs no widget.
class DiffPainter {
public:
    struct Options {
        DiffMode mode = DiffMode::SideBySide;
        int width = 0;
        /// Otherwise, the lines far from any change are folded.
        bool allLines = false;
    };

    DiffPainter(DiffTitles titles, LineDiff diff);

    const DiffTitles& titles() const { return m_titles; }
    const LineDiff& diff() const { return m_diff; }

    void layOut(const Options& options);
    int rowCount() const { return int(m_rows.size()); }
    int rowHeight() const { return m_rowHeight; }
    int headingHeight() const;
    /// The first row of each change.
    const std::vector<int>& changeRows() const { return m_changeRows; }

    /// Paints from (0, 0): the heading, and then as many rows from `firstRow` on as `height` has room for.
    void paint(QPainter& painter, const Theme& theme, int height, int firstRow = 0) const;

private:
    /// The part of a line that fits one row.
    struct Cell {
        const DiffLine* line = nullptr;
        DiffLine::Mark bytes;
    };
    struct Row {
        Cell left;
        Cell right;
        std::size_t folded = 0; // lines that the row stands for
    };

    void addRows(const DiffLine* left, const DiffLine* right);
    int cellWidth() const;
    int gutterWidth() const;
    void paintHeading(QPainter& painter, const Theme& theme) const;
    void paintCell(QPainter& painter, const Theme& theme, const Cell& cell, const QRect& box) const;

    DiffTitles m_titles;
    LineDiff m_diff;
    Options m_options;
    QFont m_font;
    double m_characterWidth;
    int m_rowHeight;
    int m_numberWidth;
    std::vector<Row> m_rows;
    std::vector<int> m_changeRows;
};

/// The changes between two texts, for a report. A very long diff is cut.
Picture diffPicture(std::string name, Message title, DiffTitles titles, std::string_view before, std::string_view after,
                    DiffMode mode = DiffMode::SideBySide);

} // namespace gs
