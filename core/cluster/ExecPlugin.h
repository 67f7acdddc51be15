#pragma once

#include "core/cluster/ApiError.h"
#include "core/cluster/Profile.h"

#include <stop_token>

namespace gs::live {

struct IssuedCredentials {
    Credentials credentials;
    std::optional<Time> expiry;
};

/// The command as a shell would show it, with the variables that it sets. Their values can be secret, so they are
/// left out unless `withValues`.
std::string commandLineOf(const ExecPlugin& plugin, bool withValues);

/// Runs the plug-in, if the user has allowed it, and waits for its answer.
Answer<IssuedCredentials> runPlugin(const ExecPlugin& plugin, const Endpoint& endpoint, const std::stop_token& stop);

} // namespace gs::live
