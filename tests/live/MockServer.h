#pragma once

#include "tests/live/LiveSupport.h"

#include <QThread>

#include <thread>

class QTcpSocket;

namespace gs::test {

struct MockRequest {
    std::string method;
    std::string path;
    std::map<std::string, std::string> parameters; ///< Of the query and of a posted form.
    std::map<std::string, std::string> headers; ///< By lower-case name.
};

struct MockReply {
    enum class Ending { Proper, Cut, StaysOpen, NeverStarts };

    int status = 200;
    std::string body;
    std::string header; ///< One more, as "Name: value".
    Ending ending = Ending::Proper;
};

/// An HTTP server on loopback and on its own thread, for what a real API server cannot be made to do.
class MockServer {
public:
    /// Where it gives nothing, the server acts as a cluster that serves only pods and namespaces, and has none.
    using Handler = std::function<std::optional<MockReply>(MockRequest&)>;
    enum class Role { Https, Proxy }; ///< A proxy makes tunnels, to loopback ports only.

    explicit MockServer(Handler handler = {}, Role role = Role::Https);
    ~MockServer();

    std::string url() const;
    std::string kubeconfig() const { return writeKubeconfig(url(), concat("token: ", token)); }
    std::vector<MockRequest> requests() const;

    static constexpr const char* token = "sha256~mock-token-0123";

private:
    void serve(QTcpSocket* socket);

    Handler m_handler;
    Role m_role;
    int m_port = 0;
    std::unique_ptr<QThread> m_thread;
    mutable std::mutex m_mutex;
    std::vector<MockRequest> m_requests;
};

/// An OAuth server that knows the user "alice" with the password "wonderland", and checks PKCE. It is also the API
/// server, which takes only the token that it issues.
MockServer::Handler mockOAuth();
/// What a browser whose user is logged in does with the address that it is given. It runs on a thread of its own.
std::jthread browseTo(const std::string& url);

} // namespace gs::test
