#include "core/cluster/ExecPlugin.h"

#include "core/base/JsonWriter.h"
#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace gs::live {

namespace {

/// Long enough for a plug-in that sends the user to a browser.
constexpr std::chrono::minutes longestRun(5);
constexpr int pollMilliseconds = 100;
constexpr std::size_t complaintBytes = 500;

std::string shellWord(const std::string& word)
{
    static const Pattern plain(R"(^[\w@%+=:,./-]+\z)");
    return plain.matches(word) ? word : jsonQuoted(word);
}

std::string execInfo(const ExecPlugin& plugin, const Endpoint& endpoint)
{
    JsonWriter json(0);
    const auto writeCluster = [&] {
        json.field("server", endpoint.url);
        json.field("tls-server-name", endpoint.tlsServerName);
        json.field("insecure-skip-tls-verify", endpoint.skipVerification);
        json.field("certificate-authority-data",
                   QByteArray::fromStdString(endpoint.authorityPem).toBase64().toStdString());
        json.field("proxy-url", endpoint.proxyUrl);
        json.key("config").raw(plugin.clusterConfigJson.empty() ? "null" : plugin.clusterConfigJson);
    };
    json.object([&] {
        json.field("apiVersion", plugin.apiVersion);
        json.field("kind", "ExecCredential");
        json.key("spec").object([&] {
            json.field("interactive", false);
            if (plugin.wantsClusterInfo)
                json.key("cluster").object(writeCluster);
        });
    });
    return json.take();
}

/// An address stays whole, because the user has to open it.
std::string withoutTokens(const std::string& raw)
{
    static const Pattern tokenLike(R"(https?://\S+(*SKIP)(*FAIL)|sha256~\S+|[\w+=~-]{32,}[\w.+/=~-]*)");
    std::string text;
    std::size_t done = 0;
    for (const Pattern::Match& match : tokenLike.findAll(raw)) {
        const auto at = std::size_t(match[0].data() - raw.data());
        text += concat(raw.substr(done, at - done), "[hidden]");
        done = at + match[0].size();
    }
    return text + raw.substr(done);
}

/// Passes on a plug-in's standard error while it runs.
class Messages {
public:
    explicit Messages(const ExecPlugin& plugin)
        : m_plugin(plugin)
    {
    }

    /// A last word waits until the plug-in pauses, as it may be half a token.
    void readFrom(QProcess& process)
    {
        const std::string fresh = process.readAllStandardError().toStdString();
        m_pending += fresh;
        const bool paused = fresh.empty() || process.state() == QProcess::NotRunning;
        const std::size_t ready = paused ? m_pending.size() : m_pending.find_last_of(" \t\r\n") + 1;
        const std::string piece = withoutTokens(m_pending.substr(0, ready));
        m_pending.erase(0, ready);
        if (!piece.empty() && m_plugin.onMessage)
            m_plugin.onMessage(piece, m_said.empty());
        m_said += piece;
    }

    std::size_t size() const { return m_said.size() + m_pending.size(); }
    std::string_view complaint() const { return leftBytes(trimmed(m_said), complaintBytes); }

private:
    const ExecPlugin& m_plugin;
    std::string m_pending;
    std::string m_said;
};

void start(QProcess& process, const ExecPlugin& plugin, const Endpoint& endpoint)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : plugin.environment)
        environment.insert(toQString(name), toQString(value));
    environment.insert(QStringLiteral("KUBERNETES_EXEC_INFO"), toQString(execInfo(plugin, endpoint)));
    QStringList arguments;
    for (const std::string& argument : plugin.arguments)
        arguments << toQString(argument);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(toQString(plugin.command), arguments);
}

} // namespace

std::string commandLineOf(const ExecPlugin& plugin, bool withValues)
{
    std::vector<std::string> words;
    for (const auto& [name, value] : plugin.environment)
        words.push_back(concat(shellWord(name), "=", withValues ? shellWord(value) : "..."));
    words.push_back(shellWord(plugin.command));
    std::ranges::transform(plugin.arguments, std::back_inserter(words), shellWord);
    return join(words, " ");
}

Answer<IssuedCredentials> runPlugin(const ExecPlugin& plugin, const Endpoint& endpoint, const std::stop_token& stop)
{
    const auto failed = [&](Message cause) {
        return failure(Fault::Unauthorized,
                       Message::tr("The kubeconfig's login program %1 gave no credentials. %2")
                           .arg(plugin.command)
                           .arg(std::move(cause)));
    };
    if (!plugin.allowed)
        return failed(Message::tr("It has not been allowed to run."));
    if (plugin.needsTerminal)
        return failed(Message::tr("It needs a terminal (interactiveMode: Always). Use a token instead."));

    QProcess process;
    start(process, plugin, endpoint);
    if (!process.waitForStarted())
        return failed(Message::joined({Message::tr("It cannot be started."), Message::verbatim(plugin.installHint)}));
    const QDeadlineTimer deadline(longestRun);
    Messages messages(plugin);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        messages.readFrom(process);
        if (stop.stop_requested() || deadline.hasExpired()
            || std::size_t(process.bytesAvailable()) + messages.size() > limits::mebibyte) {
            process.kill();
            process.waitForFinished();
            return stop.stop_requested() ? stoppedByUser() : failed(Message::tr("It did not finish."));
        }
    }
    messages.readFrom(process);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failed(Message::tr("It ended with status %1: %2").arg(process.exitCode()).arg(messages.complaint()));

    const DocumentPtr output = parseJson(process.readAllStandardOutput().toStdString()).value_or(nullptr);
    const Value status = output ? output->root()["status"] : Value();
    const Credentials credentials{.token = status["token"].string(),
                                  .certificatePem = status["clientCertificateData"].string(),
                                  .keyPem = status["clientKeyData"].string()};
    if (credentials == Credentials())
        return failed(Message::tr("Its output is not an ExecCredential with a token or a certificate."));
    return IssuedCredentials{credentials, status["expirationTimestamp"].time()};
}

} // namespace gs::live
