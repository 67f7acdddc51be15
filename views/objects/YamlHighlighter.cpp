#include "views/objects/YamlHighlighter.h"

#include <QRegularExpression>

namespace gs {

using namespace Qt::StringLiterals;

YamlHighlighter::YamlHighlighter(QObject* parent)
    : QSyntaxHighlighter(parent)
{
}

void YamlHighlighter::setTheme(const Theme& theme)
{
    m_key = Theme::blend(theme.mark(Status::Healthy), theme.text(), 0.9);
    m_typed = Theme::blend(theme.mark(Status::Failing), theme.text(), 0.72);
    m_muted = theme.mutedText();
    rehighlight();
}

void YamlHighlighter::highlightBlock(const QString& line)
{
    // The state of a line is the column that the lines of an open scalar lie to the right of, or -1.
    const auto indent = int(std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin());
    if (previousBlockState() >= 0 && (indent > previousBlockState() || indent == line.size()))
        return setCurrentBlockState(previousBlockState());
    setCurrentBlockState(-1);
    if (QStringView(line).mid(indent).startsWith(u'#'))
        return setFormat(0, int(line.size()), m_muted);

    static const QRegularExpression grammar(
        uR"(^ *((?:- )*)(?:("[^"]*"|'[^']*'|[^\s"'].*?):(?: +|$))?(?:([|>][-+\d]*)$|(true|false|null|-?\d[\d.eE+-]*),?$)?)"_s);
    constexpr qsizetype longestRead = 500;
    const QRegularExpressionMatch match = grammar.match(line.left(longestRead));
    const auto colour = [&](int group, const QColor& with) {
        if (match.capturedLength(group) > 0)
            setFormat(int(match.capturedStart(group)), int(match.capturedLength(group)), with);
    };
    colour(1, m_muted);
    colour(2, m_key);
    colour(3, m_muted);
    if (match.captured(4).count(u'.') <= 1)
        colour(4, m_typed);
    // A scalar may go on in deeper lines, whether it is a block or is only folded. A bracket opens no scalar.
    const bool hasScalar = match.capturedLength(2) > 0 && match.capturedEnd(2) + 2 < line.size() && !line.endsWith(u'{')
        && !line.endsWith(u'[');
    if (hasScalar || match.capturedLength(3) > 0)
        setCurrentBlockState(match.capturedLength(2) > 0 ? int(match.capturedStart(2)) : indent);
}

} // namespace gs
