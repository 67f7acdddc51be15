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

/// What a plug-in wrote to standard error, less anything that may be a token.
std::string complaintOf(QProcess& process)
{
    static const Pattern tokenLike(R"(sha256~\S+|[\w+=~-]{32,}[\w.+/=~-]*)");
    const std::string raw = process.readAllStandardError().toStdString();
    std::string text = raw;
    for (const Pattern::Match& match : tokenLike.findAll(raw))
        text = replaced(text, match[0], "[hidden]");
    return std::string(leftBytes(trimmed(text), complaintBytes));
}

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
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > qint64(limits::mebibyte)) {
            process.kill();
            process.waitForFinished();
            return stop.stop_requested() ? stoppedByUser() : failed(Message::tr("It did not finish."));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failed(Message::tr("It ended with status %1: %2").arg(process.exitCode()).arg(complaintOf(process)));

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
