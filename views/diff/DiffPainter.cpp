#include "views/diff/DiffPainter.h"

#include "core/base/Text.h"
#include "views/common/Theme.h"

#include <QPainter>

namespace gs {

namespace {

constexpr int padding = 4;
constexpr std::size_t fewestColumns = 8;

/// Control characters get their pictures, so that each still takes one column.
QString visible(std::string_view text)
{
    constexpr char16_t firstControlPicture = 0x2400;
    QString shown = toQString(text);
    for (QChar& c : shown) {
        if (c.unicode() < u' ')
            c = c == u'\t' ? u' ' : char16_t(firstControlPicture + c.unicode());
    }
    return shown;
}

/// Where the row that starts at byte `begin` ends. Characters of three bytes or more may be twice as wide.
std::size_t rowEnd(std::string_view text, std::size_t begin, std::size_t columns)
{
    std::size_t end = begin;
    for (std::size_t used = 0; end < text.size() && used < columns;) {
        const std::size_t bytes = std::max<std::size_t>(utf8Length(text.substr(end)), 1);
        used += bytes > 2 ? 2 : 1;
        end += bytes;
    }
    const std::size_t space = text.substr(begin, end - begin).rfind(' ');
    const bool breaksAtSpace = end < text.size() && space != text.npos && space > (end - begin) / 3;
    return breaksAtSpace ? begin + space + 1 : end;
}

Status colourOf(DiffLine::Type type)
{
    return type == DiffLine::Type::Removed ? Status::Failing : Status::Healthy;
}

QString signOf(DiffLine::Type type)
{
    return type == DiffLine::Type::Same ? QString() : QString(type == DiffLine::Type::Removed ? u'−' : u'+');
}

} // namespace

DiffPainter::DiffPainter(DiffTitles titles, LineDiff diff)
    : m_titles(std::move(titles))
    , m_diff(std::move(diff))
    , m_font(Theme::fixedFont())
{
    // In pixels, the layout also holds on a device with another resolution.
    m_font.setPixelSize(QFontInfo(m_font).pixelSize());
    m_characterWidth = QFontMetricsF(m_font).horizontalAdvance(u'0');
    m_rowHeight = QFontMetrics(m_font).height() + 2;
    m_numberWidth = int(m_characterWidth * double(std::to_string(m_diff.lines.size()).size() + 1));
}

int DiffPainter::cellWidth() const
{
    return m_options.mode == DiffMode::Unified ? m_options.width : m_options.width / 2;
}

int DiffPainter::gutterWidth() const
{
    return m_numberWidth * (m_options.mode == DiffMode::Unified ? 2 : 1) + int(2 * m_characterWidth);
}

int DiffPainter::headingHeight() const
{
    return (m_options.mode == DiffMode::Unified ? 2 : 1) * (m_rowHeight + padding);
}

void DiffPainter::addRows(const DiffLine* left, const DiffLine* right)
{
    const auto columns
        = std::size_t(std::max((cellWidth() - gutterWidth() - padding) / m_characterWidth, double(fewestColumns)));
    const auto next = [columns](const Cell& cell, bool isFirst) {
        if (!cell.line || (!isFirst && cell.bytes.end == cell.line->text.size()))
            return Cell();
        return Cell{cell.line, {cell.bytes.end, rowEnd(cell.line->text, cell.bytes.end, columns)}};
    };
    for (Row row{next({left}, true), next({right}, true)}; row.left.line || row.right.line;
         row = {next(row.left, false), next(row.right, false)})
        m_rows.push_back(row);
}

void DiffPainter::layOut(const Options& options)
{
    m_options = options;
    m_rows.clear();
    m_changeRows.clear();
    const bool unified = options.mode == DiffMode::Unified;
    const DiffLine* const end = m_diff.lines.data() + m_diff.lines.size();
    for (const DiffLine* line = m_diff.lines.data(); line != end;) {
        if (!line->nearChange && !options.allLines) {
            const DiffLine* shown = std::ranges::find(line, end, true, &DiffLine::nearChange);
            m_rows.push_back({.folded = std::size_t(shown - line)});
            line = shown;
        } else if (line->type == DiffLine::Type::Same) {
            addRows(line, unified ? nullptr : line);
            ++line;
        } else {
            m_changeRows.push_back(rowCount());
            for (; !unified && line != end && line->type == DiffLine::Type::Added; ++line)
                addRows(nullptr, line);
            const DiffLine* last = std::ranges::find(line, end, DiffLine::Type::Same, &DiffLine::type);
            const DiffLine* added
                = unified ? last : std::ranges::find(line, last, DiffLine::Type::Added, &DiffLine::type);
            for (const DiffLine* right = added; line != added || right != last;)
                addRows(line != added ? line++ : nullptr, right != last ? right++ : nullptr);
            line = last;
        }
    }
}

void DiffPainter::paintHeading(QPainter& painter, const Theme& theme) const
{
    QRect box(0, 0, cellWidth(), m_rowHeight + padding);
    for (const auto type : {DiffLine::Type::Removed, DiffLine::Type::Added}) {
        const QString title
            = signOf(type) + u' ' + visible(type == DiffLine::Type::Removed ? m_titles.before : m_titles.after);
        const QRect inner = box.adjusted(padding, 0, -padding, 0);
        painter.fillRect(box, theme.gridLine());
        painter.setPen(theme.text());
        painter.drawText(inner, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(title, Qt::ElideMiddle, inner.width()));
        box.translate(m_options.mode == DiffMode::Unified ? QPoint(0, box.height()) : QPoint(box.width(), 0));
    }
}

void DiffPainter::paintCell(QPainter& painter, const Theme& theme, const Cell& cell, const QRect& box) const
{
    if (!cell.line)
        return;
    const DiffLine& line = *cell.line;
    const auto textUpTo = [&](std::size_t end) {
        const std::size_t length = std::clamp(end, cell.bytes.begin, cell.bytes.end) - cell.bytes.begin;
        return visible(std::string_view(line.text).substr(cell.bytes.begin, length));
    };
    const QRect textBox = box.adjusted(gutterWidth(), 0, 0, 0);
    if (line.type != DiffLine::Type::Same)
        painter.fillRect(box, theme.tint(colourOf(line.type), 0.14));
    const QFontMetricsF metrics(painter.font(), painter.device());
    for (const DiffLine::Mark& mark : line.marks) {
        if (mark.end <= cell.bytes.begin || mark.begin >= cell.bytes.end)
            continue;
        QRectF marked(textBox);
        marked.setLeft(textBox.left() + metrics.horizontalAdvance(textUpTo(mark.begin)));
        marked.setRight(textBox.left() + metrics.horizontalAdvance(textUpTo(mark.end)));
        painter.fillRect(marked, theme.tint(colourOf(line.type), 0.42));
        marked.setTop(marked.bottom() - 2);
        painter.fillRect(marked, theme.mark(colourOf(line.type)));
    }
    painter.setPen(theme.text());
    painter.drawText(textBox, Qt::AlignVCenter | Qt::TextSingleLine, textUpTo(cell.bytes.end));
    if (cell.bytes.begin > 0)
        return;

    QRect field(box.left(), box.top(), m_numberWidth, box.height());
    const auto drawNumber = [&](std::size_t number) {
        if (number > 0)
            painter.drawText(field, Qt::AlignVCenter | Qt::AlignRight, QString::number(number));
        field.translate(m_numberWidth, 0);
    };
    painter.setPen(theme.mutedText());
    if (box.left() == 0)
        drawNumber(line.beforeNumber);
    if (box.left() > 0 || m_options.mode == DiffMode::Unified)
        drawNumber(line.afterNumber);
    field.setRight(textBox.left());
    painter.setPen(theme.text());
    painter.drawText(field, Qt::AlignCenter, signOf(line.type));
}

void DiffPainter::paint(QPainter& painter, const Theme& theme, int height, int firstRow) const
{
    painter.save();
    painter.fillRect(0, 0, m_options.width, height, theme.background());
    paintHeading(painter, theme);
    painter.setFont(m_font);
    for (int at = firstRow, top = headingHeight(); at < rowCount() && top < height; ++at, top += m_rowHeight) {
        const Row& row = m_rows[std::size_t(at)];
        const QRect box(0, top, cellWidth(), m_rowHeight);
        if (row.folded > 0) {
            const QRect whole(0, top, m_options.width, m_rowHeight);
            painter.fillRect(whole, Theme::blend(theme.text(), theme.background(), 0.05));
            painter.setPen(theme.mutedText());
            painter.drawText(whole, Qt::AlignCenter,
                             Message::tr("%n unchanged {line|lines}", nullptr, std::int64_t(row.folded)).translated());
            continue;
        }
        paintCell(painter, theme, row.left, box);
        if (m_options.mode == DiffMode::SideBySide) {
            paintCell(painter, theme, row.right, box.translated(box.width(), 0));
            painter.fillRect(box.width(), top, 1, m_rowHeight, theme.gridLine());
        }
    }
    painter.restore();
}

Picture diffPicture(std::string name, Message title, DiffTitles titles, std::string_view before, std::string_view after,
                    DiffMode mode)
{
    constexpr int width = 1000;
    constexpr int mostRows = 60;
    const auto diff = std::make_shared<DiffPainter>(std::move(titles), diffLines(before, after));
    diff->layOut({mode, width});
    const int height = diff->headingHeight() + std::min(diff->rowCount(), mostRows) * diff->rowHeight();
    return {std::move(name), std::move(title), {width, height}, [diff, height](QPainter& painter, const Theme& theme) {
                diff->paint(painter, theme, height);
            }};
}

} // namespace gs
