#include "views/common/SafeText.h"

#include <QLabel>

namespace gs {

using namespace Qt::StringLiterals;

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QString plainToolTip(const QString& untrusted)
{
    constexpr qsizetype longest = 2000;
    if (untrusted.isEmpty())
        return {};
    return u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(untrusted.left(longest).toHtmlEscaped());
}

QString withoutMnemonics(QString untrusted)
{
    return untrusted.replace(u'&', u"&&"_s);
}

} // namespace gs
