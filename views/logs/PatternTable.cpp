#include "views/logs/PatternTable.h"

#include "core/base/Text.h"
#include "views/logs/LogRowPainter.h"

namespace gs {

PatternTable::PatternTable()
    : Table(QStringLiteral("logPatterns"), tr("Patterns"))
{
    const auto at = [this](std::size_t row) -> const LogPattern& { return m_patterns.patterns[row]; };
    const auto time = [at](Time TimeRange::* end) {
        return [at, end](std::size_t row) {
            return at(row).seen ? toQString(after(formatDateTime(*at(row).seen.*end), "-")) : QString();
        };
    };
    setRows(0,
            {{tr("Count"), 7, [at](std::size_t row) { return QString::number(at(row).count); },
              [at](std::size_t row) { return double(at(row).count); }},
             {.title = tr("Level"),
              .width = 9,
              .text = [at](std::size_t row) { return levelInWords(at(row).shape.level).translated(); },
              .status = [at](std::size_t row) { return statusOf(at(row).shape.level); }},
             {tr("First (UTC)"), 12, time(&TimeRange::begin)},
             {tr("Last (UTC)"), 12, time(&TimeRange::end)},
             {tr("Pattern"), 40, [at](std::size_t row) { return toQString(printable(at(row).shape.text())); }}});
}

void PatternTable::setPatterns(LogPatterns patterns)
{
    const std::size_t current = currentRow().value_or(0);
    setRowCount(0);
    m_patterns = std::move(patterns);
    setRowCount(m_patterns.patterns.size());
    if (rowCount() > 0)
        setCurrentRow(std::min(current, rowCount() - 1));
}

const LogPattern* PatternTable::currentPattern() const
{
    const auto row = currentRow();
    return row ? &m_patterns.patterns[*row] : nullptr;
}

} // namespace gs
