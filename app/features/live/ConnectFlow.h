#pragma once

#include "app/Shell.h"
#include "app/features/live/TokenStore.h"
#include "core/cluster/Collector.h"
#include "views/common/Background.h"
#include "views/connect/ConnectDialog.h"

#include <QPointer>

namespace gs {

/// Takes the user from the connect dialog through any questions and the login to a collected cluster.
class ConnectFlow {
    Q_DECLARE_TR_FUNCTIONS(gs::ConnectFlow)

public:
    using Collected
        = std::function<void(const live::ConnectionPtr&, const std::string& folder, const live::Collection&)>;

    explicit ConnectFlow(Shell& shell)
        : m_shell(shell)
    {
    }

    void collect(Collected done);
    /// Gives a connection that is in use new credentials for the same server.
    void logInAgain(live::ConnectionPtr connection, std::function<void()> done);
    void forgetTokens();

private:
    /// False if none is open.
    bool raiseDialog();
    void showDialog(const QString& folder);
    void listContexts();
    // The steps, in their order. Each question starts again from the first.
    void resolveProfile();
    void checkConsent(live::Profile profile);
    void logIn(live::Profile profile);
    void finishLogin(const live::ConnectionPtr& connection);
    void runCollection(const live::ConnectionPtr& connection);
    void showPluginMessage(const std::string& piece, bool first);
    void showFailure(const std::string& server, const live::ApiError& error);

    Shell& m_shell;
    TokenStore m_tokens;
    QPointer<ConnectDialog> m_dialog;
    Background m_work;
    Background m_listing;
    LoginEntry m_entry;
    Collected m_collected;
    std::string m_begunFolder; // as entered for the open dialog's last collection
    live::ConnectionPtr m_renewed; // set while logging in again
    std::function<void()> m_loggedIn;
    int m_attempt = 0; // outdates the keychain's answers
    std::string m_pluginSaid; // in its latest run
    QString m_remark; // what the user should know about the last login
    // Decisions last until the window is closed.
    std::set<std::string> m_allowedCommands;
    std::map<std::string, std::set<std::string>> m_acceptedCertificates; // by server
};

} // namespace gs
