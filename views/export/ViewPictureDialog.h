#pragma once

#include "views/common/Background.h"
#include "views/common/Workspace.h"
#include "views/export/SaveQuestion.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLabel;
class QPushButton;

namespace gs {

class EmptyState;

/// Saves a page of the window as a picture. Pixels cannot be redacted, so the page is built a second time, out of
/// sight, on a redacted part of the case.
class ViewPictureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ViewPictureDialog)

public:
    /// `page` shows `workspace`, and `createPage` makes another like it.
    ViewPictureDialog(const Workspace& workspace, QWidget& page, std::function<QWidget*(Workspace&)> createPage,
                      const RedactionChoice& redaction);
    ~ViewPictureDialog() override;

    void saveTo(const SaveTarget& target);

private:
    struct RedactedView;

    static Result<RedactedView> redactedView(const Cluster& cluster, const Selection& selection,
                                             const RedactionChoice& redaction, const Job& job);
    void stage(const RedactedView& view);
    void showPicture();

    std::function<QWidget*(Workspace&)> m_createPage;
    std::vector<Input> m_inputs;
    PageId m_pageId;
    std::optional<TimeRange> m_timeRange;
    QPixmap m_onScreen;
    QPixmap m_redacted;
    Message m_failure;
    std::function<Result<>()> m_keepAliases;
    Workspace m_standIn;
    std::unique_ptr<QWidget> m_standInPage;
    QTimer m_settling;
    Background m_redacting;

    QLabel* m_picture;
    EmptyState* m_state = nullptr;
    QCheckBox* m_redact;
    QLabel* m_status;
    QPushButton* m_save = nullptr;
};

} // namespace gs
