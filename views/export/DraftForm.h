#pragma once

#include "core/casefile/ExportNotes.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QLineEdit;
class QPlainTextEdit;

namespace gs {

/// The fields of a bug draft. Each shows the suggestion until the engineer changes it, and again once it is emptied.
class DraftForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DraftForm)

public:
    explicit DraftForm(DraftWords edited);

    const DraftWords& edited() const { return m_edited; }
    void suggest(DraftWords suggested);

    std::function<void()> onEdited;

private:
    void showWords();
    void take(std::string DraftWords::* part, const QString& text);

    DraftWords m_edited;
    DraftWords m_suggested;
    QLineEdit* m_summary;
    QLineEdit* m_component;
    QPlainTextEdit* m_description;
    QPlainTextEdit* m_steps;
};

} // namespace gs
