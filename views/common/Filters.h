#pragma once

#include <QComboBox>
#include <QLineEdit>

#include <optional>

namespace gs {

/// A box that narrows a table. The up and down keys step through the table, Enter leaves for `next`, or else for the
/// table, and Esc clears the box.
class FilterField : public QLineEdit {
public:
    FilterField(const QString& name, const QString& prompt, QWidget* table, QWidget* next = nullptr);

    std::string utf8() const { return text().toStdString(); }
    /// Takes the focus with the text selected, ready to be replaced.
    void startTyping();
    /// Emits nothing.
    void clearQuietly();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* m_table;
    QWidget* m_next;
};

/// A choice of one namespace or all. Typing any part of a name offers those that have it.
class NamespaceBox : public QComboBox {
public:
    explicit NamespaceBox(const QString& name);

    /// Keeps the chosen one, even if it is not among `names`. Emits nothing.
    void offer(const std::vector<std::string>& names);
    std::optional<std::string> chosen() const;
    /// Emits nothing.
    void chooseAll();
};

} // namespace gs
