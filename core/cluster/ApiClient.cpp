#include "core/cluster/ApiClient.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/model/Kinds.h"

#include <QUrl>

namespace gs::live {

namespace {

enum HttpStatus : int {
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    Gone = 410,
    TooManyRequests = 429,
    ServerError = 500
};

constexpr int mostWaits = 10; // as in client-go
constexpr int mostAttempts = 3;
constexpr std::chrono::milliseconds shortestWait(500);
constexpr std::size_t serverMessageBytes = 600;

std::string pathSegment(std::string_view name)
{
    return QUrl::toPercentEncoding(toQString(name), ":").toStdString();
}

/// A page has to fit into one document, and objects of these kinds can each take a megabyte.
int pageSizeOf(Kind kind)
{
    constexpr std::array large{
        kinds::ClusterServiceVersion, kinds::CustomResourceDefinition, kinds::ConfigMap,       kinds::MachineConfig,
        kinds::InstallPlan,           kinds::ClusterExtensionRevision, kinds::ClusterObjectSet};
    return std::ranges::count(large, kind) > 0 ? 40 : 500;
}

} // namespace

std::string Resource::apiVersion() const
{
    return group.empty() ? version : concat(group, "/", version);
}

std::string Resource::fullName() const
{
    return group.empty() ? plural : concat(plural, ".", group);
}

std::string Resource::path(std::string_view ns, std::string_view name) const
{
    return concat(group.empty() ? "/api/" : concat("/apis/", pathSegment(group), "/"), pathSegment(version),
                  namespaced && !ns.empty() ? "/namespaces/" + pathSegment(ns) : "", "/", pathSegment(plural),
                  name.empty() ? "" : "/" + pathSegment(name));
}

std::string podLogPath(std::string_view ns, std::string_view pod)
{
    return Resource{"", "v1", "Pod", "pods", true}.path(ns, pod) + "/log";
}

ApiClient::ApiClient(ConnectionPtr connection, std::stop_token stop)
    : m_connection(std::move(connection))
    , m_profile(m_connection->profile())
    , m_stop(std::move(stop))
    , m_http(m_profile.endpoint, m_stop)
{
}

ApiError ApiClient::errorOf(int code, Value status) const
{
    const std::string host = hostOf(m_profile.endpoint.url);
    std::string words = status["message"].string();
    for (const std::string& secret : {m_sent.token, m_sent.password}) {
        if (!secret.empty())
            words = replaced(words, secret, "[hidden]");
    }
    words = leftBytes(words, serverMessageBytes);
    if (code == Unauthorized) {
        return {
            Fault::Unauthorized,
            Message::tr(
                "%1 did not accept the credentials (401 Unauthorized): the token or certificate has expired or is not valid. Log in again.")
                .arg(host)};
    }
    // After etcd is restored from a backup, a version that we know may lie in its future.
    const bool expired = code == Gone || status.at("details.causes").findItem("reason", "ResourceVersionTooLarge");
    const Fault fault = expired ? Fault::Expired
        : code == Forbidden     ? Fault::Forbidden
        : code == NotFound      ? Fault::NotFound
                                : Fault::Other;
    return {fault,
            words.empty() ? Message::tr("%1 answered with HTTP status %2.").arg(host).arg(code)
                          : Message::tr("The server answered with status %1: %2").arg(code).arg(words)};
}

Answer<HttpReply> ApiClient::request(const std::string& path, const Query& query, const Stream& stream)
{
    // The user may have logged in again, and accepted another certificate.
    m_profile = m_connection->profile();
    m_http.setEndpoint(m_profile.endpoint);
    HttpRequest request{.url = concat(m_profile.endpoint.url, path, query.empty() ? "" : "?", encodeQuery(query)),
                        .headers = m_profile.impersonation,
                        .stream = stream};
    request.headers.emplace_back("Accept", "application/json, */*");
    std::optional<ApiError> refusal;
    for (int waits = 0;;) {
        const auto credentials = m_connection->credentials(m_stop);
        if (!credentials)
            return tl::unexpected(credentials.error());
        if (refusal && *credentials == m_sent)
            return tl::unexpected(*refusal);
        request.credentials = m_sent = *credentials;
        auto reply = m_http.get(request);
        if (!reply || reply->succeeded())
            return reply;
        if (reply->redirects()) {
            return failure(
                Fault::Other,
                Message::tr(
                    "%1 redirects to another address (%2). Redirects are not followed, because the credentials would go along.")
                    .arg(hostOf(request.url))
                    .arg(hostOf(resolvedUrl(request.url, reply->location))));
        }
        const bool busy = reply->status == TooManyRequests || (reply->status >= ServerError && reply->retryAfter);
        const DocumentPtr body = parseJson(reply->body).value_or(nullptr);
        ApiError error = errorOf(reply->status, body ? body->root() : Value());
        if (busy && error.fault != Fault::Expired) {
            // Also before giving up, because a watch asks again at once.
            if (!pauseFor(std::max<Duration>(reply->retryAfter.value_or(Duration()), shortestWait), m_stop))
                return stoppedByUser();
            if (++waits > mostWaits)
                return tl::unexpected(std::move(error));
        } else if (error.fault == Fault::Unauthorized && !refusal) {
            m_connection->reject(m_sent);
            refusal = std::move(error);
        } else {
            return tl::unexpected(std::move(error));
        }
    }
}

Answer<DocumentPtr> ApiClient::get(const std::string& path, const Query& query)
{
    auto reply = request(path, query, {});
    for (int attempt = 1; attempt < mostAttempts && !reply && reply.error().fault == Fault::Unreachable; ++attempt) {
        pauseFor(shortestWait * attempt, m_stop);
        reply = request(path, query, {});
    }
    if (!reply)
        return tl::unexpected(reply.error());
    const auto document = parseJson(reply->body);
    if (!document || !(*document)->root().isMap()) {
        return failure(
            Fault::Other,
            Message::tr(
                "The reply from %1 is not the JSON of a Kubernetes API. Check that the address is the API server's and not the console's.")
                .arg(hostOf(m_profile.endpoint.url)));
    }
    return *document;
}

Answer<> ApiClient::stream(const std::string& path, const Query& query, const Stream& stream)
{
    return request(path, query, stream).map([](const HttpReply&) {});
}

Answer<> ApiClient::streamLines(const std::string& path, const Query& query, Duration quietLimit,
                                const std::function<void()>& onStart,
                                const std::function<bool(std::string_view)>& onLine)
{
    std::string unfinished;
    bool wanted = true;
    const auto take = [&](std::string_view piece) {
        if (piece.empty())
            onStart();
        for (std::size_t end = 0; wanted && (end = piece.find('\n')) != piece.npos; piece.remove_prefix(end + 1)) {
            wanted = onLine(unfinished.append(piece.substr(0, end)));
            unfinished.clear();
        }
        return wanted && unfinished.append(piece).size() <= limits::lineBytes;
    };
    Answer<> result = stream(path, query, {take, quietLimit});
    if (unfinished.size() > limits::lineBytes)
        return failure(Fault::Expired,
                       Message::tr("A line from the server is longer than %1.").arg(formatBytes(limits::lineBytes)));
    if (result && wanted && !unfinished.empty())
        onLine(unfinished);
    return result;
}

Answer<std::string> ApiClient::list(const Resource& resource, std::string_view ns, const PageHandler& onPage,
                                    const Query& selectors)
{
    std::string next;
    for (int starts = 1;;) {
        Query query = selectors;
        query.emplace_back("limit", std::to_string(pageSizeOf(resource.type())));
        if (!next.empty()) {
            // The token holds the version, which the server then refuses to be told again.
            std::erase_if(query, [](const auto& parameter) { return parameter.first.starts_with("resourceVersion"); });
            query.emplace_back("continue", next);
        }
        const auto page = get(resource.path(ns), query);
        if (!page && page.error().fault == Fault::Expired && ++starts <= mostAttempts) {
            next.clear();
            continue;
        }
        if (!page)
            return tl::unexpected(page.error());
        const Value root = (*page)->root();
        const std::string_view following = root.at("metadata.continue").text();
        if (root["items"].type() == ValueType::Missing || (!next.empty() && following == next))
            return failure(Fault::Other, Message::tr("The server's reply is not a list that can be read to its end."));
        onPage(root["items"], next.empty());
        next = following;
        if (next.empty())
            return root.at("metadata.resourceVersion").string();
    }
}

} // namespace gs::live
