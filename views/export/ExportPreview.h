#pragma once

#include "core/export/bundle/Export.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;

namespace gs {

class EmptyState;
class Table;

/// The files of an export, and the exact content of the chosen one with every alias marked.
class ExportPreview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExportPreview)

public:
    explicit ExportPreview(QWidget* parent = nullptr);

    /// Keeps the chosen file, if the new export has it too.
    void setExport(std::shared_ptr<const Export> shown);
    /// Null if the chosen file is not text.
    const ArchiveMember* currentText() const;

    std::function<void()> onFileChosen;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showFile(std::size_t index);
    void goToNextAlias();

    std::shared_ptr<const Export> m_export;
    std::size_t m_current = 0;
    Table* m_files;
    QLabel* m_caption;
    QPushButton* m_next;
    QPlainTextEdit* m_text;
    QLabel* m_picture;
    QScrollArea* m_pictureArea;
    EmptyState* m_state;
};

} // namespace gs
