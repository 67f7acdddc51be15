#include "views/common/Theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>

namespace gs {

namespace {

class MarkEngine final : public QIconEngine {
public:
    explicit MarkEngine(Status status)
        : m_status(status)
    {
    }

    QIconEngine* clone() const override { return new MarkEngine(m_status); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        Theme(QApplication::palette()).drawMark(*painter, QRectF(rect).adjusted(1, 1, -1, -1), m_status);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Status m_status;
};

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& highlight,
                   const QColor& link)
{
    QPalette palette(Theme::blend(text, window, 0.03), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, Theme::blend(text, window, 0.45));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, Theme::blend(text, base, 0.035));
    palette.setColor(QPalette::PlaceholderText, Theme::blend(text, base, 0.6));
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    return palette;
}

} // namespace

Status statusOf(Severity severity)
{
    return severity == Severity::Error  ? Status::Failing
        : severity == Severity::Warning ? Status::Warning
                                        : Status::Info;
}

QPalette Theme::lightPalette()
{
    return paletteOf(0xF2F3F5, 0xFFFFFF, 0x1C2026, 0x2F6DB5, 0x0B5CAD);
}

QPalette Theme::darkPalette()
{
    return paletteOf(0x2A2D32, 0x1C1E22, 0xE4E6EA, 0x3569A8, 0x7DBBF5);
}

QFont Theme::fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    if (QApplication::font().pointSizeF() > 0)
        font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QColor Theme::blend(const QColor& colour, const QColor& background, double amount)
{
    const auto mix = [amount](int from, int to) { return qRound(from * amount + to * (1 - amount)); };
    return {mix(colour.red(), background.red()), mix(colour.green(), background.green()),
            mix(colour.blue(), background.blue())};
}

// The colours are from the Okabe-Ito set, which stays distinct under the common kinds of colour blindness.
QColor Theme::mark(Status status) const
{
    switch (status) {
    case Status::Healthy:
        return isDark() ? 0x56B4E9 : 0x0072B2;
    case Status::Warning:
        return 0xE69F00;
    case Status::Failing:
        return 0xD55E00;
    default:
        return blend(text(), background(), 0.55);
    }
}

QColor Theme::series(std::size_t index) const
{
    const std::array<QColor, 6> colours{mark(Status::Healthy), 0x009E73, 0xCC79A7, 0xE69F00,
                                        mark(Status::Neutral), 0xD55E00};
    return colours[index % colours.size()];
}

void Theme::drawMark(QPainter& painter, const QRectF& box, Status status) const
{
    // Shapes are drawn in a square from -10 to 10.
    const double scale = std::min(box.width(), box.height()) / 20;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.setBrush(mark(status));
    painter.setPen(QPen(background(), 1));
    const auto stroke = [&](const QColor& colour, const QList<QLineF>& lines) {
        painter.setPen(QPen(colour, 2.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
    };
    switch (status) {
    case Status::Failing:
        painter.drawRoundedRect(QRectF(-9.5, -9.5, 19, 19), 3, 3);
        stroke(Qt::white, {{-4, -4, 4, 4}, {-4, 4, 4, -4}});
        break;
    case Status::Warning:
        painter.setPen(QPen(isDark() ? background() : mark(status).darker(170), 1));
        painter.drawPolygon(QPolygonF({{0, -9.5}, {9.8, 8.5}, {-9.8, 8.5}}));
        stroke(Qt::black, {{0, -3, 0, 1.5}, {0, 5.4, 0, 5.5}});
        break;
    case Status::Healthy:
        painter.drawEllipse(QPointF(), 9.5, 9.5);
        stroke(background(), {{-4.5, 0.5, -1.5, 3.8}, {-1.5, 3.8, 4.5, -3.5}});
        break;
    case Status::Info:
        painter.drawEllipse(QPointF(), 9.5, 9.5);
        stroke(background(), {{0, -0.8, 0, 5}, {0, -5, 0, -4.9}});
        break;
    case Status::Neutral:
        painter.drawEllipse(QPointF(), 5, 5);
        break;
    case Status::Unknown:
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(mark(status), 2, Qt::DotLine));
        painter.drawEllipse(QPointF(), 8, 8);
        break;
    }
    painter.restore();
}

QIcon Theme::icon(Status status)
{
    return QIcon(new MarkEngine(status));
}

} // namespace gs
