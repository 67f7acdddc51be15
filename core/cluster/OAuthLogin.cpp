#include "core/cluster/OAuthLogin.h"

#include "core/base/Text.h"
#include "core/document/JsonParser.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace gs::live {

namespace {

constexpr int unauthorizedStatus = 401;
constexpr int mostRedirects = 10;
constexpr std::chrono::minutes browserTime(5);
constexpr int pollMilliseconds = 50;
constexpr qint64 requestLineBytes = 8192;

std::string base64Url(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString();
}

std::string randomText()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return base64Url(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words));
}

std::string parameter(const std::string& url, const char* name)
{
    const QUrlQuery query(QUrl(toQString(replaced(url, "+", "%20"))));
    return query.queryItemValue(toQString(name), QUrl::FullyDecoded).toStdString();
}

bool endsLogin(const std::string& url)
{
    return !parameter(url, "code").empty() || !parameter(url, "error").empty();
}

bool sameOrigin(const std::string& a, const std::string& b)
{
    return before(a, ":") == before(b, ":") && hostOf(a) == hostOf(b);
}

Endpoint oauthEndpoint(Endpoint api)
{
    api.alsoSystemRoots = true;
    api.tlsServerName.clear();
    return api;
}

/// The URL that the browser asks for when it returns with `state`. Browsers also open idle connections and ask for
/// icons.
Answer<std::string> awaitBrowser(QTcpServer& server, const std::string& state, const std::stop_token& stop)
{
    std::vector<std::unique_ptr<QTcpSocket>> sockets;
    for (const QDeadlineTimer deadline(browserTime); !deadline.hasExpired();) {
        if (stop.stop_requested())
            return stoppedByUser();
        if (server.waitForNewConnection(pollMilliseconds))
            sockets.emplace_back(server.nextPendingConnection())->setReadBufferSize(requestLineBytes);
        for (auto& socket : sockets) {
            if (!socket->waitForReadyRead(1) || !socket->canReadLine())
                continue;
            const std::string url(before(after(socket->readLine().toStdString(), " "), " "));
            const bool ours = url.starts_with("/callback?") && parameter(url, "state") == state && endsLogin(url);
            const QString page
                = ours ? Message::tr("You can close this page and return to Gatherscope.").translated() : QString();
            socket->write(QByteArray(ours ? "HTTP/1.0 200 OK" : "HTTP/1.0 404 Not Found")
                          + "\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n" + page.toUtf8());
            socket->waitForBytesWritten();
            if (ours)
                return url;
            socket.reset();
        }
        std::erase_if(sockets,
                      [](const auto& socket) { return !socket || socket->state() != QTcpSocket::ConnectedState; });
    }
    return failure(Fault::Other, Message::tr("The login in the browser was not completed within %1.").arg(browserTime));
}

} // namespace

OAuthLogin::OAuthLogin(const Endpoint& api, const std::stop_token& stop)
    : m_api(api)
    , m_stop(stop)
    , m_http(oauthEndpoint(api), stop)
    , m_verifier(randomText())
    , m_state(randomText())
{
}

Answer<> OAuthLogin::discover()
{
    const auto reply = HttpClient(m_api, m_stop).get({.url = m_api.url + "/.well-known/oauth-authorization-server"});
    if (!reply)
        return tl::unexpected(reply.error());
    const DocumentPtr document = parseJson(reply->body).value_or(nullptr);
    const Value metadata = document && reply->succeeded() ? document->root() : Value();
    m_issuer = metadata["issuer"].text();
    m_authorizationEndpoint = metadata["authorization_endpoint"].text();
    m_tokenEndpoint = metadata["token_endpoint"].text();
    if (m_issuer.empty())
        return failure(
            Fault::Other,
            Message::tr("%1 has no OpenShift OAuth server. Use a token or a kubeconfig.").arg(hostOf(m_api.url)));
    for (const std::string& url : {m_api.url, m_authorizationEndpoint, m_tokenEndpoint}) {
        if (!url.starts_with("https://"))
            return failure(Fault::Other,
                           Message::tr("Logging in needs https, which %1 does not use.").arg(hostOf(url)));
    }
    return {};
}

std::string OAuthLogin::authorizationUrl(const Client& client) const
{
    const QByteArray digest
        = QCryptographicHash::hash(QByteArray::fromStdString(m_verifier), QCryptographicHash::Sha256);
    return concat(m_authorizationEndpoint, contains(m_authorizationEndpoint, "?") ? "&" : "?",
                  encodeQuery({{"client_id", client.id},
                               {"response_type", "code"},
                               {"redirect_uri", client.redirectUri},
                               {"state", m_state},
                               {"code_challenge", base64Url(digest)},
                               {"code_challenge_method", "S256"}}));
}

Answer<std::string> OAuthLogin::redeem(const Client& client, const std::string& returnUrl)
{
    const auto refused = [](const std::string& error, const std::string& description) {
        return failure(
            Fault::Unauthorized,
            Message::tr("The OAuth server refused the login: %1").arg(description.empty() ? error : description));
    };
    const std::string code = parameter(returnUrl, "code");
    if (code.empty())
        return refused(parameter(returnUrl, "error"), parameter(returnUrl, "error_description"));
    const auto reply = m_http.send({.url = m_tokenEndpoint, .credentials = {.username = client.id}},
                                   Query{{"grant_type", "authorization_code"},
                                         {"code", code},
                                         {"code_verifier", m_verifier},
                                         {"client_id", client.id},
                                         {"redirect_uri", client.redirectUri}});
    if (!reply)
        return tl::unexpected(reply.error());
    const DocumentPtr document = parseJson(reply->body).value_or(nullptr);
    const Value answer = document ? document->root() : Value();
    if (!reply->succeeded() || answer["access_token"].text().empty())
        return refused(concat("HTTP ", std::to_string(reply->status), " ", answer["error"].text()),
                       answer["error_description"].string());
    return answer["access_token"].string();
}

Answer<std::string> OAuthLogin::withPassword(const std::string& username, const std::string& password)
{
    if (const auto found = discover(); !found)
        return tl::unexpected(found.error());
    const Client client{"openshift-challenging-client", m_issuer + "/oauth/token/implicit"};
    HttpRequest request{.url = authorizationUrl(client), .headers = {{"X-CSRF-Token", "1"}}};
    for (int step = 0; step < mostRedirects; ++step) {
        const auto reply = m_http.get(request);
        if (!reply)
            return tl::unexpected(reply.error());
        if (reply->redirects()) {
            const std::string next = resolvedUrl(request.url, reply->location);
            if (endsLogin(next))
                return redeem(client, next);
            if (!sameOrigin(next, m_authorizationEndpoint))
                return failure(
                    Fault::Other,
                    Message::tr(
                        "The login redirects to another host, %1, to which the password is not sent. Log in with the browser.")
                        .arg(hostOf(next)));
            request.url = next;
        } else if (reply->status == unauthorizedStatus && !request.credentials.username.empty()) {
            return failure(Fault::Unauthorized, Message::tr("The user name or password is wrong."));
        } else if (reply->status == unauthorizedStatus && containsIgnoringCase(reply->challenge, "basic")) {
            request.credentials = {.username = username, .password = password};
        } else {
            return failure(
                Fault::Other,
                Message::tr(
                    "This cluster does not offer login with a password (HTTP status %1). Log in with the browser, or paste a token from %2.")
                    .arg(reply->status)
                    .arg(m_issuer + "/oauth/token/request"));
        }
    }
    return failure(Fault::Other, Message::tr("The login redirects in a loop."));
}

Answer<std::string> OAuthLogin::withBrowser(const std::function<void(const std::string&)>& openBrowser)
{
    // A certificate that needs a decision should come up before the user has logged in, not after.
    const auto reached = discover().and_then([&] { return m_http.get({.url = m_tokenEndpoint}); });
    if (!reached)
        return tl::unexpected(reached.error());
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    if (!server.listen(QHostAddress::LocalHost))
        return failure(
            Fault::Other,
            Message::tr("No local port can be opened for the browser: %1.").arg(server.errorString().toStdString()));
    const Client client{"openshift-cli-client",
                        concat("http://127.0.0.1:", std::to_string(server.serverPort()), "/callback")};
    openBrowser(authorizationUrl(client));
    return awaitBrowser(server, m_state, m_stop).and_then([&](const std::string& url) { return redeem(client, url); });
}

} // namespace gs::live
