#include "core/cluster/Connection.h"

#include "core/base/Text.h"
#include "core/cluster/Kubeconfig.h"

namespace gs::live {

namespace {

/// A plug-in can open a browser each time, so one whose answers do not help is not run at every retry.
constexpr std::chrono::seconds pluginRest(30);

} // namespace

Time wallClock()
{
    return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
}

Connection::Connection(Profile profile)
    : m_profile(std::move(profile))
{
}

Profile Connection::profile() const
{
    const std::lock_guard lock(m_profileMutex);
    return m_profile;
}

void Connection::replaceProfile(Profile profile)
{
    const std::lock_guard lock(m_profileMutex);
    m_profile = std::move(profile);
    m_replaced = true;
}

Answer<Credentials> Connection::credentials(const std::stop_token& stop)
{
    Profile current = profile();
    if (!current.tokenFile.empty()) {
        // Such files are rotated, so it is read every time.
        const auto token = readSettingsFile(current.tokenFile);
        if (token)
            current.credentials.token = trimmed(*token);
        else if (current.credentials.token.empty())
            return failure(Fault::Unauthorized, token.error());
    }
    if (!current.exec)
        return current.credentials;

    const std::lock_guard lock(m_pluginMutex);
    const Time now = wallClock();
    const bool stale
        = !m_issued || (*m_issued ? now >= (*m_issued)->expiry.value_or(Time::max()) : now >= m_askAgainAt);
    if (m_replaced.exchange(false) || stale) {
        auto issued = runPlugin(*current.exec, current.endpoint, stop);
        if (!issued && issued.error().fault == Fault::Stopped)
            return stoppedByUser();
        if (m_issued || !issued)
            m_askAgainAt = wallClock() + pluginRest;
        m_issued = std::move(issued);
    }
    return m_issued->map([](const IssuedCredentials& issued) { return issued.credentials; });
}

void Connection::reject(const Credentials& credentials)
{
    const std::lock_guard lock(m_pluginMutex);
    if (m_issued && *m_issued && (*m_issued)->credentials == credentials)
        (*m_issued)->expiry = std::min(m_askAgainAt, (*m_issued)->expiry.value_or(Time::max()));
}

} // namespace gs::live
