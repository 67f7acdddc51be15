#pragma once

#include "core/cluster/ApiClient.h"
#include "core/cluster/Journal.h"

namespace gs::live {

/// Whether the API server is to check the certificate of the kubelet that it asks for a log. Ours is checked either
/// way.
enum class Kubelet : std::uint8_t { Verified, Unverified };

struct ContainerName {
    std::string ns;
    std::string pod;
    std::string container;

    /// `status` is an entry of the pod's containerStatuses.
    static ContainerName of(Value pod, Value status);
    /// Whether a recording follows its log.
    bool isFollowed() const;
    std::string logFile(bool previous, Kubelet kubelet = Kubelet::Verified) const;
    Query logQuery(bool previous, Kubelet kubelet) const;
};

/// Whether a container has a log, by its entry in containerStatuses.
bool hasRun(Value status);

/// Whether `oc adm inspect` would ask again for a log with the kubelet unverified: the API server itself has failed.
bool mayBeKubeletCertificate(const ApiError& error);
Message unverifiedLogsNote(Message pods);

/// Appends one container's log to its place in the gather, each line once, through restarts and dropped connections.
class LogFollower {
public:
    LogFollower(ContainerName name, GatherFolder& folder, Journal& journal);

    /// Any thread may call this.
    void setPodEnded() { m_podEnded = true; }

    /// Blocks until the pod has ended and its log is read, or until it is stopped.
    void run(const ConnectionPtr& connection, const std::stop_token& stop);

private:
    Answer<> read(ApiClient& client, bool previous);
    Answer<> read(ApiClient& client, bool previous, Kubelet kubelet);

    ContainerName m_name;
    GatherFolder& m_folder;
    Journal& m_journal;
    std::atomic<bool> m_podEnded = false;
    std::optional<Time> m_lastTime;
    std::size_t m_linesAtLastTime = 0;
    bool m_connected = false;
    bool m_unverifiedNoted = false;
    /// A followed log does not say when it has caught up, so what is already there is first read to its end.
    bool m_following = false;
};

} // namespace gs::live
