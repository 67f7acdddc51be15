#pragma once

#include "core/query/signatures/SignatureDraft.h"
#include "views/common/Background.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace gs {

class Table;

/// Edits a proposed signature beside its matches in the case. It is accepted once the signature has been saved.
class SignatureDialog : public QDialog {
    Q_OBJECT

public:
    SignatureDialog(SnapshotPtr snapshot, const SignatureDraft& proposal, QWidget* parent);

    SignatureDraft draft() const;
    void accept() override;

private:
    void arrange();
    void startPreview();
    void showPreview(Result<DraftPreview> preview);

    SnapshotPtr m_snapshot;
    QPlainTextEdit* m_example;
    QLineEdit* m_pattern;
    QLineEdit* m_title;
    QLineEdit* m_remedy;
    QLineEdit* m_id;
    QComboBox* m_severity;
    QLabel* m_status;
    Table* m_matches;
    QPushButton* m_save = nullptr;
    DraftPreview m_preview;
    QTimer m_pause;
    Background m_background;
};

} // namespace gs
