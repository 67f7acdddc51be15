#pragma once

#include "core/cluster/Http.h"

namespace gs::live {

/// Gets a token from OpenShift's OAuth server as `oc login` does: the code flow with PKCE. Calls block.
class OAuthLogin {
public:
    OAuthLogin(const Endpoint& api, const std::stop_token& stop);

    Answer<std::string> withPassword(const std::string& username, const std::string& password);
    /// Has `openBrowser` show the login page, and waits on a loopback port for the browser to come back.
    Answer<std::string> withBrowser(const std::function<void(const std::string& url)>& openBrowser);

private:
    struct Client {
        std::string id;
        std::string redirectUri;
    };

    Answer<> discover();
    std::string authorizationUrl(const Client& client) const;
    /// `returnUrl` is where the server sent the user, with a code or an error.
    Answer<std::string> redeem(const Client& client, const std::string& returnUrl);

    Endpoint m_api;
    std::stop_token m_stop;
    HttpClient m_http; // for the OAuth server, which is another host with another certificate
    std::string m_verifier;
    std::string m_state;
    std::string m_issuer;
    std::string m_authorizationEndpoint;
    std::string m_tokenEndpoint;
};

} // namespace gs::live
