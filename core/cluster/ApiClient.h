#pragma once

#include "core/cluster/Connection.h"
#include "core/cluster/Http.h"
#include "core/document/Document.h"
#include "core/model/ObjectRef.h"

namespace gs::live {

/// A kind as one server serves it.
struct Resource {
    std::string group;
    std::string version;
    std::string kind;
    std::string plural;
    bool namespaced = false;

    Kind type() const { return {group, kind}; }
    std::string apiVersion() const;
    /// "deployments.apps", as `oc` takes it.
    std::string fullName() const;
    /// With no `ns`, of all namespaces.
    std::string path(std::string_view ns = {}, std::string_view name = {}) const;
};

std::string podLogPath(std::string_view ns, std::string_view pod);

/// Reads from the Kubernetes API, and has no way to do anything else. For one thread; calls block.
class ApiClient {
public:
    /// Gets each page of a list. `first` is true again if the list had to start over.
    using PageHandler = std::function<void(Value items, bool first)>;

    ApiClient(ConnectionPtr connection, std::stop_token stop);

    Answer<DocumentPtr> get(const std::string& path, const Query& query = {});
    Answer<> stream(const std::string& path, const Query& query, const Stream& stream);
    /// As stream(), for whole lines without their line feeds. `onStart` is called when the server has agreed. A last
    /// line with no line feed counts only if the reply ended properly.
    Answer<> streamLines(const std::string& path, const Query& query, Duration quietLimit,
                         const std::function<void()>& onStart, const std::function<bool(std::string_view)>& onLine);
    /// Returns the resourceVersion of the list.
    Answer<std::string> list(const Resource& resource, std::string_view ns, const PageHandler& onPage,
                             const Query& selectors = {});

    /// What an HTTP status and its body, or a watch's ERROR event, mean.
    ApiError errorOf(int code, Value status) const;

private:
    Answer<HttpReply> request(const std::string& path, const Query& query, const Stream& stream);

    ConnectionPtr m_connection;
    Profile m_profile;
    std::stop_token m_stop;
    HttpClient m_http;
    Credentials m_sent;
};

} // namespace gs::live
