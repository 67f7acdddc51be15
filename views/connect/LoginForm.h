#pragma once

#include <QCoreApplication>
#include <QTabWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace gs {

enum class LoginMethod : std::uint8_t { Kubeconfig, Token, Password, Browser };

/// What the user has entered to reach a cluster.
struct LoginEntry {
    LoginMethod method = LoginMethod::Kubeconfig;
    std::string kubeconfig; ///< Empty for the files that `oc` would use.
    std::string context;
    std::string server;
    std::string authorityFile;
    std::string token; ///< Empty for the one that was saved.
    std::string username;
    std::string password;
};

/// A line edit with a button that fills it with what `choose` returns, unless that is empty.
QWidget* pathField(QLineEdit* edit, const QString& buttonName, std::function<QString()> choose);

/// The choice between a kubeconfig and a server's address with a way to log in.
class LoginForm : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(gs::LoginForm)

public:
    LoginForm();

    LoginEntry entry() const;
    /// Tokens and passwords are not put back.
    void setEntry(const LoginEntry& entry);
    /// `remark` says why there are none.
    void setContexts(const QStringList& names, const QString& current, const QString& remark);

    std::function<void()> onKubeconfigChosen;

private:
    QWidget* kubeconfigTab();
    QWidget* serverTab();
    void showFieldsOfMethod();
    void takeLoginCommand(const QString& text);

    QLineEdit* m_kubeconfig;
    QComboBox* m_context;
    QLabel* m_remark;
    QFormLayout* m_serverForm = nullptr;
    QLineEdit* m_server;
    QLineEdit* m_authority;
    QComboBox* m_method;
    QLineEdit* m_token;
    QLineEdit* m_username;
    QLineEdit* m_password;
    QString m_wantedContext;
};

} // namespace gs
