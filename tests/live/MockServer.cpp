#include "tests/live/MockServer.h"

#include <QCryptographicHash>
#include <QUrlQuery>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QSslKey>
#include <QtNetwork/QSslServer>

#include <future>

namespace gs::test {

namespace {

/// Nothing until all of the request has arrived.
std::optional<MockRequest> parseRequest(std::string_view text)
{
    if (!contains(text, "\r\n\r\n"))
        return std::nullopt;
    const std::vector<std::string_view> first = split(takeLine(text), " ");
    MockRequest request{std::string(first.at(0)), std::string(before(first.at(1), "?"))};
    for (std::string_view line; !(line = takeLine(text)).empty();)
        request.headers[lowerCase(before(line, ":"))] = trimmed(after(line, ":"));
    if (std::int64_t(text.size()) < parseInteger(request.headers["content-length"]).value_or(0))
        return std::nullopt;
    for (const auto& [name, value] :
         QUrlQuery(toQString(text.empty() ? after(first[1], "?") : text)).queryItems(QUrl::FullyDecoded))
        request.parameters[name.toStdString()] = value.toStdString();
    return request;
}

MockReply emptyCluster(const MockRequest& request)
{
    if (request.path == "/apis")
        return {.body = R"({"groups": []})"};
    if (request.path == "/api/v1")
        return {.body = R"({"resources": [{"name": "pods", "kind": "Pod", "namespaced": true, "verbs": ["list"]},
                                          {"name": "namespaces", "kind": "Namespace", "verbs": ["list"]}]})"};
    if (request.parameters.contains("watch"))
        return {.ending = MockReply::Ending::StaysOpen};
    return {.body = R"({"metadata": {"resourceVersion": "1"}, "items": []})"};
}

void tunnel(QTcpSocket* client, const std::string& target)
{
    auto* server = new QTcpSocket(client);
    server->setProxy(QNetworkProxy::NoProxy);
    server->connectToHost(QHostAddress::LocalHost, quint16(parseInteger(after(target, ":")).value()));
    client->write("HTTP/1.1 200 OK\r\n\r\n");
    QObject::connect(client, &QIODevice::readyRead, server, [=] { server->write(client->readAll()); });
    QObject::connect(server, &QIODevice::readyRead, client, [=] { client->write(server->readAll()); });
}

void answer(QTcpSocket* socket, const MockReply& reply)
{
    using enum MockReply::Ending;
    if (reply.ending == NeverStarts)
        return;
    std::string text = concat("HTTP/1.1 ", std::to_string(reply.status), " Status\r\nTransfer-Encoding: chunked\r\n",
                              reply.header, reply.header.empty() ? "\r\n" : "\r\n\r\n");
    if (!reply.body.empty())
        text += concat(QByteArray::number(qulonglong(reply.body.size()), 16).toStdString(), "\r\n", reply.body, "\r\n");
    socket->write(QByteArray::fromStdString(reply.ending == Proper ? text + "0\r\n\r\n" : text));
    if (reply.ending == Cut)
        socket->disconnectFromHost();
}

} // namespace

MockServer::MockServer(Handler handler, Role role)
    : m_handler(std::move(handler))
    , m_role(role)
{
    const KeyPair& identity = TestCertificates::get().server;
    std::promise<int> port;
    std::future<int> listening = port.get_future();
    m_thread.reset(QThread::create([this, &identity, port = std::move(port)]() mutable {
        QSslServer secure;
        QTcpServer plain;
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(readFile(identity.certificate).c_str()));
        tls.setPrivateKey(QSslKey(readFile(identity.key).c_str(), QSsl::Ec));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        secure.setSslConfiguration(tls);
        secure.setHandshakeTimeout(int(3min / 1ms));
        QTcpServer& server = m_role == Role::Https ? secure : plain;
        server.setProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::pendingConnectionAvailable,
                         [&] { serve(server.nextPendingConnection()); });
        QEventLoop loop;
        QTimer::singleShot(0, &loop, [&] { port.set_value(server.serverPort()); });
        loop.exec();
    }));
    m_thread->start();
    m_port = listening.get();
}

MockServer::~MockServer()
{
    m_thread->quit();
    m_thread->wait();
}

std::string MockServer::url() const
{
    return concat(m_role == Role::Https ? "https" : "http", "://127.0.0.1:", std::to_string(m_port));
}

std::vector<MockRequest> MockServer::requests() const
{
    const std::lock_guard lock(m_mutex);
    return m_requests;
}

void MockServer::serve(QTcpSocket* socket)
{
    const auto take = [this, socket, text = std::make_shared<std::string>()] {
        auto request = parseRequest(text->append(socket->readAll().toStdString()));
        if (!request)
            return;
        text->clear();
        const std::lock_guard lock(m_mutex);
        m_requests.push_back(*request);
        if (m_role == Role::Proxy) {
            QObject::disconnect(socket, &QIODevice::readyRead, socket, nullptr);
            return tunnel(socket, request->path);
        }
        const MockReply usual = emptyCluster(*request);
        answer(socket, m_handler ? m_handler(*request).value_or(usual) : usual);
    };
    QObject::connect(socket, &QIODevice::readyRead, socket, take);
    take();
}

MockServer::Handler mockOAuth()
{
    return [challenge = std::string()](MockRequest& request) mutable -> std::optional<MockReply> {
        const std::string self = "https://" + request.headers["host"];
        const std::string& authorization = request.headers["authorization"];
        auto& parameters = request.parameters;
        if (request.path == "/.well-known/oauth-authorization-server")
            return MockReply{
                .body = replaced(
                    R"({"issuer": "@", "authorization_endpoint": "@/oauth/authorize", "token_endpoint": "@/oauth/token"})",
                    "@", self)};
        if (request.path == "/oauth/authorize") {
            const bool alice = authorization == "Basic " + QByteArray("alice:wonderland").toBase64().toStdString();
            if (parameters["client_id"] != "openshift-cli-client" && !alice)
                return MockReply{
                    401, "",
                    request.headers.contains("x-csrf-token") ? R"(WWW-Authenticate: Basic realm="openshift")" : ""};
            challenge = parameters["code_challenge"];
            return MockReply{
                302, "",
                concat("Location: ", parameters["redirect_uri"], "?code=the-code&state=", parameters["state"])};
        }
        if (request.path == "/oauth/token") {
            const QByteArray digest = QCryptographicHash::hash(QByteArray::fromStdString(parameters["code_verifier"]),
                                                               QCryptographicHash::Sha256);
            const bool proven
                = digest.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString()
                == challenge;
            return request.method == "POST" && parameters["code"] == "the-code" && proven
                ? MockReply{.body = concat(R"({"access_token": ")", MockServer::token, "\"}")}
                : MockReply{400, R"({"error": "invalid_grant"})"};
        }
        return authorization == concat("Bearer ", MockServer::token) ? std::nullopt : std::optional(MockReply{401});
    };
}

std::jthread browseTo(const std::string& url)
{
    return std::jthread([url, authority = readFile(TestCertificates::get().authority.certificate)] {
        live::HttpClient browser({.authorityPem = authority, .patience = 3min}, {});
        const std::string callback = browser.get({url}).value().location;
        EXPECT_EQ(browser.get({replaced(callback, "state=", "state=other")}).value().status, 404);
        EXPECT_THAT(browser.get({callback}).value().body, HasSubstr("return to Gatherscope"));
    });
}

} // namespace gs::test
