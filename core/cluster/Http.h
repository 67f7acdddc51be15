#pragma once

#include "core/cluster/ApiError.h"
#include "core/cluster/Profile.h"

#include <functional>
#include <memory>
#include <stop_token>

class QNetworkAccessManager;

namespace gs::live {

using Query = std::vector<std::pair<std::string, std::string>>;

/// "a=1&b=2", percent-encoded.
std::string encodeQuery(const Query& query);
/// "host:port", for messages.
std::string hostOf(const std::string& url);
/// Where a redirect from `url` leads.
std::string resolvedUrl(const std::string& url, const std::string& location);
/// Sleeps, and says whether the time passed with no request to stop.
bool pauseFor(Duration duration, const std::stop_token& stop);

/// A body that is taken as it comes.
struct Stream {
    /// Gets the pieces of a successful reply, and an empty one when the reply starts. Returning false ends the request.
    std::function<bool(std::string_view)> take;
    /// How long a reply that has started may be silent, if not as long as the endpoint's patience.
    std::optional<Duration> quietLimit;
};

struct HttpRequest {
    std::string url;
    /// The token or password is sent over TLS only.
    Credentials credentials;
    Headers headers;
    Stream stream;
};

struct HttpReply {
    int status = 0;
    std::string body; ///< Empty if it was streamed.
    std::string location;
    std::string challenge; ///< WWW-Authenticate.
    std::optional<Duration> retryAfter;

    bool succeeded() const { return status / 100 == 2; }
    bool redirects() const { return status / 100 == 3; }
};

/// The one place where requests are made. Calls block, so each worker thread has a client of its own. Redirects are
/// never followed: they would carry the credentials along.
class HttpClient {
public:
    HttpClient(Endpoint endpoint, std::stop_token stop);
    ~HttpClient();

    /// Open connections are closed if it differs.
    void setEndpoint(const Endpoint& endpoint);
    /// Any status counts as an answer.
    Answer<HttpReply> get(const HttpRequest& request) { return send(request, std::nullopt); }

private:
    // The exchange of a code for a token is the only request that is not a GET.
    friend class OAuthLogin;
    Answer<HttpReply> send(const HttpRequest& request, const std::optional<Query>& postedForm);

    Endpoint m_endpoint;
    std::stop_token m_stop;
    std::unique_ptr<QNetworkAccessManager> m_network;
    Credentials m_connectedAs;
};

} // namespace gs::live
