#pragma once

#include "core/rules/Finding.h"

#include <QBrush>
#include <QFont>
#include <QIcon>
#include <QPalette>

class QPainter;

namespace gs {

/// Each has its own colour and its own shape, and goes with a word.
enum class Status : std::uint8_t { Unknown, Neutral, Healthy, Info, Warning, Failing };

Status statusOf(Severity severity);

/// Every colour that a view paints with, derived from a palette. Make one from `palette()` when painting, and a change
/// between light and dark needs no further care.
class Theme {
public:
    explicit Theme(const QPalette& palette)
        : m_palette(palette)
    {
    }

    static QPalette lightPalette();
    static QPalette darkPalette();
    static QFont fixedFont();
    /// `amount` of `colour` on `background`, from 0 to 1.
    static QColor blend(const QColor& colour, const QColor& background, double amount);

    const QPalette& palette() const { return m_palette; }
    bool isDark() const { return text().lightness() > background().lightness(); }
    QColor background() const { return m_palette.color(QPalette::Base); }
    QColor text() const { return m_palette.color(QPalette::Text); }
    QColor mutedText() const { return blend(text(), background(), 0.68); }
    QColor gridLine() const { return blend(text(), background(), 0.13); }
    QColor accent() const { return m_palette.color(QPalette::Active, QPalette::Highlight); }
    /// For marks and bars. Text keeps the palette's colour.
    QColor mark(Status status) const;
    /// A background that ordinary text can be read on.
    QColor tint(Status status, double strength = 0.2) const { return blend(mark(status), background(), strength); }
    /// For categories that are not statuses.
    QColor series(std::size_t index) const;
    /// For what no data covers.
    QBrush hatching() const { return {blend(text(), background(), 0.3), Qt::BDiagPattern}; }

    void drawMark(QPainter& painter, const QRectF& box, Status status) const;
    /// The mark, at any size and in the application's current palette.
    static QIcon icon(Status status);

private:
    QPalette m_palette;
};

} // namespace gs
