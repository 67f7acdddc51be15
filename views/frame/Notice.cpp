#include "views/frame/Notice.h"

#include "views/common/SafeText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace gs {

Notice::Notice(const QString& name, Status status)
    : m_status(status)
    , m_label(plainLabel())
{
    m_label->setObjectName(name);
    auto* close = new QToolButton;
    close->setText(tr("Close"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    const int unit = fontMetrics().height();
    layout->setContentsMargins(unit * 5 / 2, unit / 3, unit / 2, unit / 3);
    layout->addWidget(m_label, 1);
    layout->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void Notice::setText(const QString& text)
{
    constexpr qsizetype longest = 1500;
    m_label->setText(text.left(longest));
    setVisible(!text.isEmpty());
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const double unit = fontMetrics().height();
    QPainter painter(this);
    painter.fillRect(rect(), theme.tint(m_status));
    theme.drawMark(painter, {unit * 0.75, (height() - unit) / 2, unit, unit}, m_status);
}

} // namespace gs
