#pragma once

#include "core/model/Snapshot.h"
#include "views/common/Background.h"
#include "views/export/SaveQuestion.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace gs {

class DraftForm;
class EmptyState;
class ExportPreview;

/// Chooses what to export and shows exactly what will be written. Save and Copy give the very bytes that are shown.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    /// Starts from `choice`. The findings of `snapshot` must be built.
    ExportDialog(SnapshotPtr snapshot, ExportChoice choice, ReportPainter painter, QWidget* parent);

    ExportChoice choice() const;
    void saveTo(const SaveTarget& target);

    std::function<void(const ExportChoice&)> onChanged;

private:
    QWidget* buildChoices();
    void invalidate();
    void prepare();
    void present(Result<Export> made);
    void enableButtons();
    void copy();
    /// Says `done`, or why the aliases could not be kept.
    void keepAliases(const QString& done);

    SnapshotPtr m_snapshot;
    ExportChoice m_initial;
    ReportPainter m_painter;
    std::shared_ptr<const Export> m_export; // null while it is out of date
    QTimer m_pause;
    Background m_preparing;

    QListWidget* m_findings = nullptr;
    QCheckBox* m_withNotes = nullptr;
    QCheckBox* m_redact = nullptr;
    QLineEdit* m_words = nullptr;
    QLineEdit* m_kept = nullptr;
    QComboBox* m_format = nullptr;
    QDoubleSpinBox* m_limit = nullptr;
    DraftForm* m_draft;
    ExportPreview* m_preview;
    EmptyState* m_state;
    QLabel* m_remarks;
    QLabel* m_status;
    QPushButton* m_copy = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace gs
