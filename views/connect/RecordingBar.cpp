#include "views/connect/RecordingBar.h"

#include "views/common/SafeText.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gs {

RecordingBar::RecordingBar(const QList<QAction*>& actions)
    : m_mark(new QLabel)
    , m_text(plainLabel())
{
    m_text->setObjectName(QStringLiteral("recordingState"));
    m_text->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_mark);
    row->addWidget(m_text);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
}

void RecordingBar::setState(Status status, const QString& text, const QString& detail)
{
    m_mark->setPixmap(Theme::icon(status).pixmap(fontMetrics().height()));
    m_text->setText(text);
    m_text->setAccessibleDescription(detail);
    setToolTip(plainToolTip(detail));
}

} // namespace gs
