#pragma once

#include "core/query/search/LineMatcher.h"

#include <QKeySequence>

#include <functional>

class QAction;
class QLineEdit;
class QToolButton;
class QWidget;

// What the Logs and Search pages both make their bars of.
namespace gs {

QLineEdit* patternField(const QString& name, const QString& prompt);
/// An action whose keys work while the focus is anywhere in `owner`.
QAction* addLocalAction(QWidget& owner, const QString& name, const QString& text, const QKeySequence& keys,
                        std::function<void()> trigger);
/// `label` stands in for the action's text, which the tool tip gives with its keys.
QToolButton* buttonFor(QAction* action, const QString& label);
/// Gives a field the focus with its text selected, ready to be replaced.
void startTypingIn(QLineEdit* field);

/// The two switches that say how typed text is to be taken.
struct PatternSwitches {
    QAction* regular;
    QAction* matchCase;

    PatternSwitches(QWidget& owner, const std::function<void()>& changed);
    QWidget* buttons() const;
    PatternSpec specOf(const QLineEdit& field) const;
};

} // namespace gs
