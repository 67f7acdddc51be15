#pragma once

#include "core/base/Time.h"

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace gs::live {

/// Where a server is and how to recognise it.
struct Endpoint {
    std::string url;
    std::string authorityPem; ///< Replaces the system's roots, unless `alsoSystemRoots`.
    bool alsoSystemRoots = false;
    std::string tlsServerName;
    bool skipVerification = false;
    /// Certificates that the user has accepted although they do not verify, by SHA-256 fingerprint.
    std::set<std::string> acceptedCertificates;
    std::string proxyUrl; ///< If empty, the environment decides.
    bool compress = true;
    /// How long the server may stay silent.
    Duration patience = std::chrono::seconds(20);

    bool operator==(const Endpoint&) const = default;
};

/// What proves who the user is. None of it may be shown or stored.
struct Credentials {
    std::string token;
    std::string username;
    std::string password;
    std::string certificatePem;
    std::string keyPem;

    bool operator==(const Credentials&) const = default;
};

/// A program that a kubeconfig wants run to get credentials.
struct ExecPlugin {
    std::string command;
    std::vector<std::string> arguments;
    std::map<std::string, std::string> environment;
    std::string apiVersion;
    std::string installHint;
    bool needsTerminal = false;
    bool wantsClusterInfo = false;
    std::string clusterConfigJson;
    /// The user has seen this very command and agreed to it.
    bool allowed = false;
    /// Gets its standard error as it comes, such as a code to enter in a browser, on whichever thread runs it.
    /// `first` marks the start of a run.
    std::function<void(const std::string& piece, bool first)> onMessage;
};

using Headers = std::vector<std::pair<std::string, std::string>>;

/// All that is needed to reach a cluster as someone.
struct Profile {
    Endpoint endpoint;
    Credentials credentials;
    std::string tokenFile;
    std::optional<ExecPlugin> exec;
    Headers impersonation;
    std::string ns; ///< The context's namespace.
};

} // namespace gs::live
