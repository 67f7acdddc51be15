#include "app/features/live/ConnectFlow.h"

#include "core/base/Text.h"
#include "core/cluster/GatherFolder.h"
#include "core/cluster/Kubeconfig.h"
#include "core/cluster/OAuthLogin.h"

#include <QApplication>
#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QMainWindow>
#include <QStandardPaths>
#include <QUrl>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QString suggestedFolder()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .filePath(u"gatherscope-"_s + QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss"_s));
}

std::string unusedFolderLike(const std::string& folder)
{
    const std::string stem = QDir::cleanPath(toQString(folder)).toStdString();
    std::string candidate = stem;
    for (int number = 2; !live::GatherFolder::checkUnused(candidate); ++number)
        candidate = concat(stem, "-", std::to_string(number));
    return candidate;
}

Result<live::Profile> profileFor(const LoginEntry& entry)
{
    if (entry.method == LoginMethod::Kubeconfig)
        return live::Kubeconfig::load(entry.kubeconfig).and_then([&](const auto& config) {
            return config.profile(entry.context);
        });
    const auto url = live::serverUrl(entry.server);
    if (!url)
        return fail(url.error());
    if (!url->starts_with("https://"))
        return fail(Message::tr("Credentials are sent only to an address that starts with https://."));
    const auto authority = entry.authorityFile.empty() ? std::string() : live::readSettingsFile(entry.authorityFile);
    if (!authority)
        return fail(authority.error());
    if (entry.method == LoginMethod::Password && entry.username.empty())
        return fail(Message::tr("Enter a user name."));
    return live::Profile{.endpoint = {.url = *url, .authorityPem = *authority},
                         .credentials = {.token = entry.method == LoginMethod::Token ? entry.token : ""}};
}

/// Gets a token if the method calls for one, and tries the credentials out.
live::Answer<live::ConnectionPtr> authenticate(live::Profile profile, const LoginEntry& entry,
                                               const std::stop_token& stop,
                                               const std::function<void(const std::string&)>& openBrowser)
{
    if (entry.method == LoginMethod::Password || entry.method == LoginMethod::Browser) {
        live::OAuthLogin login(profile.endpoint, stop);
        const auto token = entry.method == LoginMethod::Password ? login.withPassword(entry.username, entry.password)
                                                                 : login.withBrowser(openBrowser);
        if (!token)
            return tl::unexpected(token.error());
        profile.credentials.token = *token;
    }
    auto connection = std::make_shared<live::Connection>(std::move(profile));
    return live::ApiClient(connection, stop).get("/apis").map([&](const DocumentPtr&) { return connection; });
}

} // namespace

void ConnectFlow::collect(Collected done)
{
    if (!m_renewed && raiseDialog())
        return;
    m_renewed = nullptr;
    m_collected = std::move(done);
    showDialog(suggestedFolder());
}

void ConnectFlow::logInAgain(live::ConnectionPtr connection, std::function<void()> done)
{
    if (m_renewed == connection && raiseDialog())
        return;
    m_renewed = std::move(connection);
    m_loggedIn = std::move(done);
    showDialog({});
}

void ConnectFlow::forgetTokens()
{
    m_tokens.forgetAll([this](const QString& error) {
        if (error.isEmpty())
            m_shell.inform(tr("All saved tokens are forgotten."));
        else
            m_shell.complain(tr("A token could not be removed from the keychain: %1").arg(error));
    });
}

bool ConnectFlow::raiseDialog()
{
    if (!m_dialog || !m_dialog->isVisible())
        return false;
    m_dialog->raise();
    m_dialog->activateWindow();
    return true;
}

void ConnectFlow::showDialog(const QString& folder)
{
    const auto stop = [this] {
        ++m_attempt;
        m_work.cancel();
    };
    stop();
    delete m_dialog;
    m_begunFolder.clear();
    m_dialog = new ConnectDialog(folder, &m_shell.window());
    m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (const QStringList saved = TokenStore::servers(); m_entry.server.empty() && !saved.isEmpty())
        m_entry.server = saved.last().toStdString();
    m_dialog->login().setEntry(m_entry);
    m_dialog->login().onKubeconfigChosen = [this] { listContexts(); };
    m_dialog->onConnect = [this] { resolveProfile(); };
    m_dialog->onStop = stop;
    m_work.onProgress = [this](std::uint64_t done, std::uint64_t total) { m_dialog->showProgress(done, total); };
    listContexts();
    m_dialog->show();
    m_dialog->activateWindow();
}

void ConnectFlow::listContexts()
{
    m_listing.run([path = m_dialog->login().entry().kubeconfig](const Job&) { return live::Kubeconfig::load(path); },
                  [dialog = m_dialog](const Result<live::Kubeconfig>& config) {
                      if (!dialog)
                          return;
                      if (!config)
                          return dialog->login().setContexts({}, {}, config.error().translated());
                      QStringList names;
                      std::ranges::transform(config->contextNames(), std::back_inserter(names), toQString);
                      dialog->login().setContexts(names, toQString(config->currentContext()), {});
                  });
}

void ConnectFlow::resolveProfile()
{
    m_entry = m_dialog->login().entry();
    m_entry.token = m_entry.password = {}; // it is kept only to fill in the next dialog
    // What an attempt collected before it was stopped stays where it is.
    if (!m_begunFolder.empty() && m_dialog->collectEntry().folder == m_begunFolder)
        m_dialog->setFolder(toQString(unusedFolderLike(m_begunFolder)));
    const std::string folder = m_dialog->collectEntry().folder;
    if (!m_renewed && folder.empty())
        return m_dialog->showError(tr("Name a folder to save in."));
    m_dialog->showWork(tr("Connecting…"));
    m_work.run(
        [entry = m_dialog->login().entry(), folder](const Job&) {
            return live::GatherFolder::checkUnused(folder).and_then([&] { return profileFor(entry); });
        },
        [this](const Result<live::Profile>& profile) {
            profile ? checkConsent(*profile) : m_dialog->showError(profile.error().translated());
        });
}

void ConnectFlow::checkConsent(live::Profile profile)
{
    const std::string server = profile.endpoint.url;
    if (m_renewed && server != m_renewed->profile().endpoint.url)
        return m_dialog->showError(
            tr("The recording is of %1. Log in to that server.").arg(toQString(m_renewed->profile().endpoint.url)));
    profile.endpoint.acceptedCertificates = m_acceptedCertificates[server];
    if (profile.exec) {
        const std::string command = live::commandLineOf(*profile.exec, true);
        profile.exec->allowed = m_allowedCommands.contains(command);
        // It runs again whenever its token expires, which may be long after the dialog has closed.
        profile.exec->onMessage = [this, window = QPointer(&m_shell.window())](const std::string& piece, bool first) {
            QMetaObject::invokeMethod(qApp, [this, window, piece, first] {
                if (window)
                    showPluginMessage(piece, first);
            });
        };
        if (!profile.exec->allowed) {
            return m_dialog->ask(
                tr("This kubeconfig logs in by running a program on your computer, with all your rights:\n\n%1\n\nRun it only if you trust the command and whoever gave you the file.")
                    .arg(toQString(printable(command))),
                tr("&Run This Command"), [this, command] {
                    m_allowedCommands.insert(command);
                    resolveProfile();
                });
        }
    }
    if (m_entry.method != LoginMethod::Token || !profile.credentials.token.empty())
        return logIn(std::move(profile));
    m_tokens.load(toQString(server), [this, profile, attempt = m_attempt](const QString& token) mutable {
        if (attempt != m_attempt)
            return;
        profile.credentials.token = token.toStdString();
        token.isEmpty() ? m_dialog->showError(tr("No token is saved for this server. Paste one.")) : logIn(profile);
    });
}

void ConnectFlow::logIn(live::Profile profile)
{
    // `this` is used only in posted calls, which are dropped once the work is cancelled.
    m_work.stream([this, profile = std::move(profile),
                   entry = m_dialog->login().entry()](const Job& job, const Background::Post& post) {
        const auto connection = authenticate(profile, entry, job.stop, [&](const std::string& url) {
            post([this, url] {
                const bool opened = QDesktopServices::openUrl(QUrl(toQString(url)));
                m_dialog->showWork(
                    opened ? tr("Waiting for you to log in in the browser…")
                           : tr("No browser could be started. Open this address in one:\n%1").arg(toQString(url)));
            });
        });
        post([this, connection, server = profile.endpoint.url] {
            connection ? finishLogin(*connection) : showFailure(server, connection.error());
        });
    });
}

void ConnectFlow::finishLogin(const live::ConnectionPtr& connection)
{
    const live::Profile profile = connection->profile();
    if (m_entry.method != LoginMethod::Kubeconfig) {
        m_tokens.save(toQString(profile.endpoint.url), toQString(profile.credentials.token),
                      [this](const QString& error) {
                          m_remark = error.isEmpty()
                              ? QString()
                              : tr("No keychain is available, so the token is kept only until Gatherscope closes.");
                          m_shell.inform(m_remark);
                      });
    } else {
        m_remark = profile.endpoint.skipVerification
            ? tr("The kubeconfig sets insecure-skip-tls-verify, so the server's certificate is not checked.")
            : QString();
    }
    if (!m_renewed)
        return runCollection(connection);
    std::exchange(m_renewed, nullptr)->replaceProfile(profile);
    m_dialog->accept();
    m_loggedIn();
}

void ConnectFlow::runCollection(const live::ConnectionPtr& connection)
{
    const CollectEntry wanted = m_dialog->collectEntry();
    m_begunFolder = wanted.folder;
    const live::CollectOptions options{
        .folder = QDir::cleanPath(QDir().absoluteFilePath(toQString(wanted.folder))).toStdString(),
        .allNamespaces = wanted.allNamespaces,
        .logs = wanted.logs,
        .record = wanted.record};
    const std::string server = connection->profile().endpoint.url;
    m_dialog->showWork(tr("Collecting from %1…").arg(toQString(live::hostOf(server))));
    m_work.run([connection, options](const Job& job) { return live::collectCluster(connection, options, job); },
               [=, this](const live::Answer<live::Collection>& collection) {
                   if (!collection)
                       return showFailure(server, collection.error());
                   m_dialog->accept();
                   m_collected(connection, options.folder, *collection);
                   // Collecting can take longer than the status bar remembers.
                   if (!m_remark.isEmpty())
                       m_shell.inform(m_remark);
               });
}

void ConnectFlow::showPluginMessage(const std::string& piece, bool first)
{
    constexpr qsizetype mostCharacters = 2000;
    m_pluginSaid = first ? piece : m_pluginSaid + piece;
    const QString text = tr("The login program says:\n%1")
                             .arg(toQString(printable(withoutColours(trimmed(m_pluginSaid)))).right(mostCharacters));
    if (!m_dialog || !m_dialog->isVisible())
        m_shell.complain(text);
    else if (m_work.busy())
        m_dialog->showWork(text);
}

void ConnectFlow::showFailure(const std::string& server, const live::ApiError& error)
{
    if (error.fault != live::Fault::UnknownCertificate)
        return m_dialog->showError(error.message.translated());
    m_dialog->ask(
        tr("%1\n\nNothing has been sent to it. Go on only if the cluster's administrator confirms this fingerprint.")
            .arg(error.message.translated()),
        tr("&Trust This Certificate"), [this, server, fingerprint = error.fingerprint] {
            m_acceptedCertificates[server].insert(fingerprint);
            resolveProfile();
        });
}

} // namespace gs
