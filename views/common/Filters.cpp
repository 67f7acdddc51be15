#include "views/common/Filters.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

#include <QCompleter>
#include <QKeyEvent>

namespace gs {

FilterField::FilterField(const QString& name, const QString& prompt, QWidget* table, QWidget* next)
    : m_table(table)
    , m_next(next ? next : table)
{
    setObjectName(name);
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    setClearButtonEnabled(true);
}

void FilterField::startTyping()
{
    setFocus();
    selectAll();
}

void FilterField::clearQuietly()
{
    const QSignalBlocker quiet(this);
    clear();
    // The button hides by the signal, so it has to be made anew.
    setClearButtonEnabled(false);
    setClearButtonEnabled(true);
}

void FilterField::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_table, event);
        return event->accept();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return m_next->setFocus();
    case Qt::Key_Escape:
        return text().isEmpty() ? m_next->setFocus() : clear();
    default:
        QLineEdit::keyPressEvent(event);
    }
}

NamespaceBox::NamespaceBox(const QString& name)
{
    setObjectName(name);
    setAccessibleName(Message::tr("Namespace").translated());
    setEditable(true);
    setInsertPolicy(NoInsert);
    setMaxVisibleItems(24);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    lineEdit()->setPlaceholderText(Message::tr("All namespaces").translated());
    lineEdit()->setClearButtonEnabled(true);
    addItem({});
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            setCurrentIndex(0);
    });
    // The box must never show a namespace other than the one in force.
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (const int row = findText(currentText(), Qt::MatchContains); row > 0 && findText(currentText()) < 0)
            setCurrentIndex(row);
        setEditText(itemText(currentIndex()));
    });
}

void NamespaceBox::offer(const std::vector<std::string>& names)
{
    const QSignalBlocker quiet(this);
    const QString current = itemText(currentIndex());
    QStringList items{QString()};
    std::ranges::transform(names, std::back_inserter(items), toQString);
    if (!items.contains(current))
        items << current;
    clear();
    addItems(items);
    setCurrentIndex(int(items.indexOf(current)));
}

std::optional<std::string> NamespaceBox::chosen() const
{
    return currentIndex() > 0 ? std::optional(itemText(currentIndex()).toStdString()) : std::nullopt;
}

void NamespaceBox::chooseAll()
{
    const QSignalBlocker quiet(this);
    setCurrentIndex(0);
}

} // namespace gs
