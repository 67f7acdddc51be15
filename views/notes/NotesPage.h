#pragma once

#include "views/common/Page.h"

#include <QCoreApplication>

class QLabel;
class QPlainTextEdit;

namespace gs {

class EmptyState;
class Notebook;
class Table;

/// The pins with a note for each, the notes on the whole case, and the findings that were dismissed.
class NotesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(NotesPage)

public:
    explicit NotesPage(Workspace& workspace);

    /// Puts the cursor in the note of a pin.
    void annotate(std::size_t pin);

private:
    void present(bool sameCase) override;
    void arrange();
    void describeColumns();
    void showPins();
    void showPinNote();
    void showDismissed();
    Selection selectionOf(std::size_t pin) const;
    void openPin(std::size_t pin);

    Notebook& m_notebook;
    Table* m_pins;
    QLabel* m_lostText;
    EmptyState* m_pinArea;
    QPlainTextEdit* m_pinNote;
    QPlainTextEdit* m_text;
    Table* m_dismissed;
    QWidget* m_dismissedSection = nullptr;
    std::vector<std::pair<std::string, QString>> m_dismissedRows; // key and title
};

} // namespace gs
