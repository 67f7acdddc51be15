#include "views/search/PatternControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

QLineEdit* patternField(const QString& name, const QString& prompt)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    return field;
}

QAction* addLocalAction(QWidget& owner, const QString& name, const QString& text, const QKeySequence& keys,
                        std::function<void()> trigger)
{
    QAction* action = owner.addAction(text, keys);
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty())
        action->setToolTip(u"%1 (%2)"_s.arg(text, keys.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &owner, std::move(trigger));
    return action;
}

QToolButton* buttonFor(QAction* action, const QString& label)
{
    action->setIconText(label);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    return button;
}

void startTypingIn(QLineEdit* field)
{
    field->setFocus();
    field->selectAll();
}

PatternSwitches::PatternSwitches(QWidget& owner, const std::function<void()>& changed)
    : regular(addLocalAction(owner, u"regularExpression"_s, Message::tr("Use Regular Expressions").translated(),
                             Qt::ALT | Qt::Key_R, changed))
    , matchCase(
          addLocalAction(owner, u"matchCase"_s, Message::tr("Match Case").translated(), Qt::ALT | Qt::Key_A, changed))
{
    regular->setCheckable(true);
    matchCase->setCheckable(true);
}

QWidget* PatternSwitches::buttons() const
{
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(buttonFor(regular, u".*"_s));
    row->addWidget(buttonFor(matchCase, u"Aa"_s));
    return both;
}

PatternSpec PatternSwitches::specOf(const QLineEdit& field) const
{
    return {field.text().toStdString(), !regular->isChecked(), !matchCase->isChecked()};
}

} // namespace gs
