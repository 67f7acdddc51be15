#pragma once

#include "core/cluster/LogFollower.h"
#include "core/cluster/Survey.h"

#include <condition_variable>
#include <list>
#include <thread>

namespace gs::live {

enum class RecorderState : std::uint8_t {
    Watching,
    Reconnecting,
    NeedsLogin, ///< It goes on by itself once the Connection has credentials and a certificate that work.
    Failed, ///< The disk cannot be written.
};

struct RecorderStatus {
    RecorderState state = RecorderState::Watching;
    Message cause; ///< Of any state but Watching.
    std::uint64_t changes = 0; ///< Objects recorded, not counting the first lists.
    std::uint64_t gaps = 0;
};

/// Records a cluster into a gather's folder on threads of its own, from construction until finish() or destruction.
class Recorder {
public:
    Recorder(ConnectionPtr connection, const Survey& survey, std::shared_ptr<GatherFolder> folder);
    ~Recorder() { finish(); }

    /// Blocks until each resource is being watched or has failed once.
    void awaitBaseline(const std::stop_token& stop);
    /// Blocks until all threads have ended and everything is on the disk.
    void finish();

    RecorderStatus status() const;
    GatherFolder::Files files() const { return m_folder->liveFiles(); }

private:
    struct WatchHealth {
        bool attempted = false;
        bool hasWorked = false;
        bool noted = false;
        int failuresInARow = 0;
        std::optional<ApiError> error;
    };

    void startThread(std::function<void()> work);
    void startWatch(const Target& target);
    /// Whether the watch is to go on.
    bool judgeAttempt(const Target& target, WatchHealth& health, const Answer<>& attempt);
    void noteForbidden();
    void followLogOf(Value pod, bool deleted);
    void keepTime();
    void awaitUnserved(std::vector<Need> needs);

    ConnectionPtr m_connection;
    std::shared_ptr<NamespaceScope> m_scope;
    std::shared_ptr<GatherFolder> m_folder;
    Journal m_journal;
    std::stop_source m_stop;
    std::atomic<std::uint64_t> m_baseline = 0;

    mutable std::recursive_mutex m_mutex; // for all that follows
    std::condition_variable_any m_attempted;
    std::list<WatchHealth> m_watches;
    std::set<std::string> m_forbidden; // resources that are yet to be noted
    std::map<std::string, std::shared_ptr<LogFollower>> m_followers; // by the pod's uid
    std::vector<std::jthread> m_threads;
};

} // namespace gs::live
