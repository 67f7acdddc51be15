#pragma once

#include "core/cluster/ExecPlugin.h"

#include <memory>
#include <mutex>

namespace gs::live {

/// The present by this computer's clock.
Time wallClock();

/// A cluster and the user's current credentials for it, shared by all threads that talk to it.
class Connection {
public:
    explicit Connection(Profile profile);

    Profile profile() const;
    /// After a new login. Work that is under way uses it from its next request.
    void replaceProfile(Profile profile);

    /// May read the token file or run the exec plug-in.
    Answer<Credentials> credentials(const std::stop_token& stop);
    /// The server has refused these, so the plug-in is to be asked again.
    void reject(const Credentials& credentials);

private:
    mutable std::mutex m_profileMutex;
    Profile m_profile;
    std::atomic<bool> m_replaced = false;
    std::mutex m_pluginMutex; // held while the plug-in runs, so that many watches start it once
    std::optional<Answer<IssuedCredentials>> m_issued;
    Time m_askAgainAt;
};

using ConnectionPtr = std::shared_ptr<Connection>;

} // namespace gs::live
