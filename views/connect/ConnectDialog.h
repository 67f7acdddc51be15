#pragma once

#include "views/connect/LoginForm.h"

#include <QDialog>

class QCheckBox;
class QProgressBar;
class QPushButton;

namespace gs {

class Notice;

/// What the user wants taken from the cluster.
struct CollectEntry {
    std::string folder;
    bool record = true;
    bool logs = true;
    bool allNamespaces = false;
};

/// Asks how to reach a cluster, and then shows progress, errors and questions in place. It does no work itself.
class ConnectDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(gs::ConnectDialog)

public:
    /// With no `folder` to suggest, it only logs in.
    ConnectDialog(const QString& folder, QWidget* parent);

    LoginForm& login() { return *m_login; }
    CollectEntry collectEntry() const;
    void setFolder(const QString& folder);

    void showWork(const QString& stage);
    void showProgress(std::uint64_t done, std::uint64_t total);
    void showError(const QString& error);
    /// Nothing but the button labelled `consent` agrees: Enter does not.
    void ask(const QString& question, const QString& consent, std::function<void()> onConsent);

    std::function<void()> onConnect;
    std::function<void()> onStop;

private:
    enum class Phase : std::uint8_t { Form, Working, Asking };

    QWidget* collectBox(const QString& folder);
    void enter(Phase phase);
    void reject() override;

    Phase m_phase = Phase::Form;
    bool m_collects;
    LoginForm* m_login;
    QLineEdit* m_folder;
    QCheckBox* m_record;
    QCheckBox* m_logs;
    QCheckBox* m_allNamespaces;
    QWidget* m_collectBox;
    Notice* m_error;
    QLabel* m_message;
    QProgressBar* m_progress;
    QPushButton* m_connect;
    QPushButton* m_consent;
    QPushButton* m_cancel;
    std::function<void()> m_onConsent;
};

} // namespace gs
