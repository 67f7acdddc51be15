#include "views/common/EmptyState.h"

#include "core/base/Message.h"
#include "views/common/SafeText.h"
#include "views/common/Theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace gs {

using namespace Qt::StringLiterals;

EmptyState::EmptyState(QWidget* content, QWidget* parent)
    : QStackedWidget(parent)
    , m_why(headingLabel())
    , m_whatNext(plainLabel())
    , m_command(plainLabel())
{
    m_why->setObjectName(u"emptyWhy"_s);
    m_whatNext->setObjectName(u"emptyWhatNext"_s);
    m_command->setObjectName(u"emptyCommand"_s);
    m_command->setFont(Theme::fixedFont());
    m_command->setFrameShape(QFrame::StyledPanel);
    m_command->setBackgroundRole(QPalette::Base);
    m_command->setAutoFillBackground(true);
    m_command->setMargin(fontMetrics().height() / 2);
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_why->setAlignment(Qt::AlignHCenter);
    m_whatNext->setAlignment(Qt::AlignHCenter);

    auto* column = new QVBoxLayout;
    column->setSpacing(fontMetrics().height() / 2);
    column->addStretch(2);
    for (QLabel* label : {m_why, m_whatNext, m_command})
        column->addWidget(label);
    column->addStretch(3);
    auto* notice = new QWidget;
    auto* row = new QHBoxLayout(notice);
    row->addStretch(1);
    row->addLayout(column, 4);
    row->addStretch(1);
    addWidget(content);
    addWidget(notice);
    setFocusProxy(content);
}

void EmptyState::showContent()
{
    setCurrentIndex(0);
}

void EmptyState::explain(const QString& why, const QString& whatNext, const QString& command)
{
    m_why->setText(why);
    m_whatNext->setText(whatNext);
    m_command->setText(command);
    m_command->setVisible(!command.isEmpty());
    setCurrentIndex(1);
}

void EmptyState::showWaiting()
{
    explain({}, Message::tr("Reading…").translated());
}

} // namespace gs
