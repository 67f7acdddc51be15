#include "core/cluster/Http.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/base/Version.h"
#include "core/cluster/Proxy.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslKey>
#include <QTimer>

#include <condition_variable>

namespace gs::live {

namespace {

/// What Qt may hold for us. When it is full, the server has to wait, which is what bounds memory in a storm.
constexpr qint64 readBufferBytes = qint64(512) * 1024;

Result<QNetworkProxy> proxyFor(const Endpoint& endpoint, const std::string& target)
{
    const std::string text
        = endpoint.proxyUrl.empty() ? ProxyEnvironment::ofProcess().proxyFor(target) : endpoint.proxyUrl;
    if (text.empty())
        return QNetworkProxy(QNetworkProxy::NoProxy);
    const QUrl url(toQString(contains(text, "://") ? text : "http://" + text));
    const bool socks = url.scheme().startsWith(u"socks5");
    if (url.host().isEmpty() || (!socks && url.scheme() != u"http"))
        return fail(Message::tr(
            "The proxy's address must be a URL that starts with http:// or socks5://. Proxies that are themselves reached over TLS are not supported."));
    constexpr int socksPort = 1080;
    constexpr int httpPort = 80;
    return QNetworkProxy(socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                         quint16(url.port(socks ? socksPort : httpPort)), url.userName(), url.password());
}

/// Reading them takes longer than a request does.
const QList<QSslCertificate>& systemRoots()
{
    static const QList<QSslCertificate> roots = QSslConfiguration::systemCaCertificates();
    return roots;
}

Result<QSslConfiguration> tlsFor(const Endpoint& endpoint, const Credentials& credentials)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(endpoint.skipVerification ? QSslSocket::VerifyNone : QSslSocket::VerifyPeer);
    if (!endpoint.authorityPem.empty()) {
        const auto roots = QSslCertificate::fromData(QByteArray::fromStdString(endpoint.authorityPem));
        if (roots.isEmpty())
            return fail(Message::tr("The certificate authority that was given holds no PEM certificate."));
        tls.setCaCertificates(endpoint.alsoSystemRoots ? roots + systemRoots() : roots);
    }
    if (credentials.certificatePem.empty())
        return tls;
    const auto chain = QSslCertificate::fromData(QByteArray::fromStdString(credentials.certificatePem));
    if (chain.isEmpty())
        return fail(Message::tr("The client certificate is not a PEM certificate."));
    const QSslKey key(QByteArray::fromStdString(credentials.keyPem), chain.first().publicKey().algorithm());
    if (key.isNull())
        return fail(Message::tr(
            "The client key is missing, or is not an unencrypted RSA or EC key that fits the certificate."));
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    return tls;
}

Result<QNetworkRequest> prepare(const Endpoint& endpoint, const HttpRequest& request)
{
    QNetworkRequest prepared(QUrl(toQString(request.url)));
    prepared.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Qt's HTTP/2 goes on receiving however full the read buffer is.
    prepared.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Lists of copied objects compress beyond Qt's idea of a bomb; the size of a body is limited here instead.
    prepared.setDecompressedSafetyCheckThreshold(-1);
    Headers headers = request.headers;
    headers.emplace_back("User-Agent", concat("gatherscope/", programVersion()));
    if (!endpoint.compress || request.stream.quietLimit)
        headers.emplace_back("Accept-Encoding", "identity");
    if (const Credentials& credentials = request.credentials; prepared.url().scheme() == u"https") {
        const auto tls = tlsFor(endpoint, credentials);
        if (!tls)
            return fail(tls.error());
        prepared.setSslConfiguration(*tls);
        prepared.setPeerVerifyName(toQString(endpoint.tlsServerName));
        const auto basic = QByteArray::fromStdString(concat(credentials.username, ":", credentials.password));
        if (!credentials.token.empty())
            headers.emplace_back("Authorization", "Bearer " + credentials.token);
        else if (!credentials.username.empty())
            headers.emplace_back("Authorization", "Basic " + basic.toBase64().toStdString());
    }
    for (const auto& [name, value] : headers) {
        if (value.find_first_of("\r\n") != value.npos)
            return fail(Message::tr("The value for the header %1 holds a line break.").arg(name));
        // Qt would join repeated headers with commas, and the server would take two groups for one.
        if (prepared.hasRawHeader(name.c_str()))
            return fail(Message::tr("Only one value can be sent for %1, and the kubeconfig gives several.").arg(name));
        prepared.setRawHeader(name.c_str(), QByteArray::fromStdString(value));
    }
    return prepared;
}

std::string fingerprintOf(const QSslCertificate& certificate)
{
    return certificate.digest(QCryptographicHash::Sha256).toHex(':').toUpper().toStdString();
}

ApiError unknownCertificate(const std::string& host, const QSslCertificate& certificate, const QList<QSslError>& errors)
{
    QStringList reasons;
    for (const QSslError& error : errors)
        reasons << error.errorString();
    reasons.removeDuplicates();
    return {
        Fault::UnknownCertificate,
        Message::tr(
            "The certificate of %1 is not trusted: %2.\nIssued to: %3\nIssued by: %4\nValid until: %5\nSHA-256 fingerprint: %6")
            .arg(host)
            .arg(reasons.join(u"; ").toStdString())
            .arg(certificate.subjectDisplayName().toStdString())
            .arg(certificate.issuerDisplayName().toStdString())
            .arg(certificate.expiryDate().toUTC().toString(Qt::ISODate).toStdString())
            .arg(fingerprintOf(certificate)),
        fingerprintOf(certificate)};
}

Message describe(const QNetworkReply& reply, const std::string& host)
{
    const QNetworkReply::NetworkError error = reply.error();
    if (error == QNetworkReply::ConnectionRefusedError)
        return Message::tr(
                   "The connection to %1 was refused. Check the address and port, and that the server is running.")
            .arg(host);
    if (error == QNetworkReply::HostNotFoundError)
        return Message::tr("The name in %1 cannot be resolved. Check the address, DNS and VPN.").arg(host);
    if (error == QNetworkReply::RemoteHostClosedError)
        return Message::tr("%1 closed the connection before its reply was complete.").arg(host);
    return Message::tr("The connection to %1 failed: %2.").arg(host).arg(reply.errorString().toStdString());
}

/// One request on its way.
class Exchange {
public:
    Exchange(QNetworkReply* reply, const Endpoint& endpoint, const HttpRequest& request)
        : m_endpoint(endpoint)
        , m_stream(request.stream)
        , m_host(hostOf(request.url))
        , m_reply(reply)
    {
        reply->setReadBufferSize(readBufferBytes);
        QObject::connect(reply, &QNetworkReply::sslErrors, &m_loop, [this](const auto& errors) { judge(errors); });
        QObject::connect(reply, &QNetworkReply::metaDataChanged, &m_loop, [this] { drain(); });
        QObject::connect(reply, &QNetworkReply::readyRead, &m_loop, [this] { drain(); });
        QObject::connect(reply, &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        QObject::connect(&m_silence, &QTimer::timeout, &m_loop, [this] {
            end({Fault::Silent,
                 Message::tr(
                     "%1 did not answer within %2. It may be overloaded, or a firewall or proxy may be holding the connection.")
                     .arg(m_host)
                     .arg(m_silence.intervalAsDuration())});
        });
    }

    Answer<HttpReply> await(const std::stop_token& stop)
    {
        const std::stop_callback onStop(stop,
                                        [this] { QMetaObject::invokeMethod(&m_loop, "quit", Qt::QueuedConnection); });
        expectWithin(m_endpoint.patience);
        m_loop.exec();
        drain();
        m_reply->disconnect(&m_loop);
        if (m_error)
            return tl::unexpected(*m_error);
        if (!m_declined && !m_reply->isFinished())
            return stoppedByUser();
        if (m_result.status == 0 || (m_result.succeeded() && !m_declined && m_reply->error() != QNetworkReply::NoError))
            return failure(Fault::Unreachable, describe(*m_reply, m_host));
        m_result.location = m_reply->rawHeader("Location").toStdString();
        m_result.challenge = m_reply->rawHeader("WWW-Authenticate").toStdString();
        constexpr std::int64_t longestWaitSeconds = 3600;
        if (const auto seconds = parseInteger(m_reply->rawHeader("Retry-After").toStdString()))
            m_result.retryAfter = std::chrono::seconds(std::clamp<std::int64_t>(*seconds, 0, longestWaitSeconds));
        return std::move(m_result);
    }

    bool madeException() const { return m_madeException; }

private:
    void expectWithin(Duration limit) { m_silence.start(std::chrono::ceil<std::chrono::milliseconds>(limit)); }

    void end(ApiError error)
    {
        m_error = std::move(error);
        m_loop.quit();
    }

    void judge(const QList<QSslError>& errors)
    {
        const QSslCertificate certificate = m_reply->sslConfiguration().peerCertificate();
        m_madeException = !certificate.isNull() && m_endpoint.acceptedCertificates.contains(fingerprintOf(certificate));
        if (m_madeException)
            m_reply->ignoreSslErrors(errors);
        else if (!m_endpoint.skipVerification)
            end(unknownCertificate(m_host, certificate, errors));
    }

    void drain()
    {
        const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status == 0 || m_error || m_declined)
            return;
        const bool starts = std::exchange(m_result.status, status) == 0;
        const bool streamed = m_stream.take && m_result.succeeded();
        m_declined = starts && streamed && !m_stream.take({});
        for (QByteArray piece; !m_declined && !(piece = m_reply->read(readBufferBytes)).isEmpty();) {
            const std::string_view bytes(piece.constData(), std::size_t(piece.size()));
            if (streamed)
                m_declined = !m_stream.take(bytes);
            else if (m_result.body.append(bytes).size() > limits::documentBytes)
                return end({Fault::Other,
                            Message::tr("A reply from %1 is larger than %2.")
                                .arg(m_host)
                                .arg(formatBytes(limits::documentBytes))});
        }
        if (m_declined)
            m_loop.quit();
        expectWithin(streamed ? m_stream.quietLimit.value_or(m_endpoint.patience) : m_endpoint.patience);
    }

    const Endpoint& m_endpoint;
    const Stream& m_stream;
    std::string m_host;
    std::unique_ptr<QNetworkReply> m_reply;
    QEventLoop m_loop;
    QTimer m_silence;
    HttpReply m_result;
    std::optional<ApiError> m_error;
    bool m_declined = false;
    bool m_madeException = false;
};

} // namespace

std::string encodeQuery(const Query& query)
{
    std::vector<std::string> pairs;
    for (const auto& [name, value] : query)
        pairs.push_back(concat(name, "=", QUrl::toPercentEncoding(toQString(value)).toStdString()));
    return join(pairs, "&");
}

std::string hostOf(const std::string& url)
{
    return QUrl(toQString(url)).adjusted(QUrl::RemoveUserInfo).authority().toStdString();
}

std::string resolvedUrl(const std::string& url, const std::string& location)
{
    return QUrl(toQString(url)).resolved(QUrl(toQString(location))).toEncoded().toStdString();
}

bool pauseFor(Duration duration, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    return !stop.stop_requested();
}

HttpClient::HttpClient(Endpoint endpoint, std::stop_token stop)
    : m_endpoint(std::move(endpoint))
    , m_stop(std::move(stop))
{
}

HttpClient::~HttpClient() = default;

void HttpClient::setEndpoint(const Endpoint& endpoint)
{
    if (std::exchange(m_endpoint, endpoint) != endpoint)
        m_network.reset();
}

Answer<HttpReply> HttpClient::send(const HttpRequest& request, const std::optional<Query>& postedForm)
{
    if (m_stop.stop_requested())
        return stoppedByUser();
    const auto proxy = proxyFor(m_endpoint, request.url);
    auto prepared = proxy.and_then([&](auto&) { return prepare(m_endpoint, request); });
    if (!prepared)
        return failure(Fault::Other, prepared.error());
    // A thread that Qt did not start gets its event dispatcher with its first loop.
    const QEventLoop dispatcher;
    // An open connection keeps the client certificate that it began with.
    if (!m_network || m_connectedAs.certificatePem != request.credentials.certificatePem)
        m_network = std::make_unique<QNetworkAccessManager>();
    m_connectedAs = request.credentials;
    m_network->setProxy(*proxy);
    if (postedForm)
        prepared->setRawHeader("Content-Type", "application/x-www-form-urlencoded");

    std::optional<Exchange> exchange;
    exchange.emplace(postedForm ? m_network->post(*prepared, QByteArray::fromStdString(encodeQuery(*postedForm)))
                                : m_network->get(*prepared),
                     m_endpoint, request);
    Answer<HttpReply> reply = exchange->await(m_stop);
    // Qt would extend an exception for one certificate to later connections.
    const bool reusable = reply && !exchange->madeException();
    exchange.reset();
    if (!reusable)
        m_network.reset();
    return reply;
}

} // namespace gs::live
