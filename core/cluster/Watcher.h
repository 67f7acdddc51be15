#pragma once

#include "core/cluster/Journal.h"
#include "core/cluster/Survey.h"

namespace gs {
struct ObjectHead;
}

namespace gs::live {

/// Lists one resource and then records each write to it, through dropped connections and lost history. It keeps the
/// identity of each object that exists, and nothing of those that did.
class Watcher {
public:
    struct Hooks {
        std::function<void(Value object, bool deleted)> onObject;
        /// After each attempt to start watching. It returns whether to go on.
        std::function<bool(const Answer<>&)> onAttempt;
    };

    Watcher(const ConnectionPtr& connection, Target target, const NamespaceScope& scope, Journal& journal, Hooks hooks,
            const std::stop_token& stop);

    /// Blocks until it is stopped.
    void run();

private:
    using Clock = std::chrono::steady_clock;
    struct Sighting {
        std::string uid;
        std::string version;
    };
    using Sightings = std::map<std::pair<std::string, std::string>, Sighting>; // by namespace and name

    Answer<> checkHistory();
    Answer<> compareWithServer();
    bool contradicts(const ObjectHead& head) const;
    void noteRestore();
    Answer<> list();
    Answer<> watch();
    Answer<> takeEvent(std::string_view line);
    bool wants(Value object);
    void record(std::string_view type, Value object);
    void recordVanished(const Sightings::value_type& last, std::string_view version);
    void recordGap(std::string_view untilVersion);

    ApiClient m_client;
    Target m_target;
    const NamespaceScope& m_scope;
    Journal& m_journal;
    Hooks m_hooks;
    std::stop_token m_stop;
    Sightings m_known;
    std::set<std::string> m_passedOver; // namespaces of which m_known may lack objects, as they were out of scope
    std::string m_version; // every write up to this one is recorded
    Time m_versionTime;
    std::optional<Clock::time_point> m_askedAt; // until the watch has started
    bool m_mustList = true;
    bool m_behind = false; // the watch is broken, so writes may be going by
    bool m_failedAtFirst = false;
    bool m_restoreSeen = false; // until the list that follows it is done
    bool m_afterRestore = false; // from then on
};

} // namespace gs::live
