#pragma once

#include "core/model/Capture.h"
#include "core/model/FileIndex.h"
#include "core/model/Object.h"

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <typeindex>

namespace gs {

class Snapshot;

/// "Not collected", "damaged" and "none" are three answers. "None" is Collected with no objects. Partial is a few
/// objects that someone picked, which say nothing of the rest.
enum class Coverage : std::uint8_t { NotCollected, Damaged, Partial, Collected };

using Objects = std::vector<const Object*>;

/// All that a case knows of one cluster. Rules and analyses work on this, and never ask where it came from.
class Cluster {
public:
    Cluster(const Snapshot& snapshot, std::size_t index)
        : m_snapshot(snapshot)
        , m_index(index)
    {
    }

    const Snapshot& snapshot() const { return m_snapshot; }
    /// In Snapshot::clusters().
    std::size_t index() const { return m_index; }
    /// ClusterVersion's clusterID; empty if it is not known.
    const std::string& id() const { return m_id; }
    /// Oldest first, those of unknown time last.
    const std::vector<const Capture*>& captures() const { return m_captures; }
    /// When the latest capture ended, if any says.
    std::optional<Time> capturedAt() const;
    /// The time that ages count from: the capture's, or else the latest at which the data shows something happening.
    std::optional<Time> now() const;
    /// How long before now() something happened, if both are known. Never negative.
    std::optional<Duration> age(std::optional<Time> since) const;

    /// Every object ever seen, gone ones too, sorted by ref.
    const std::deque<Object>& objects() const { return m_objects; }
    /// The present objects of a kind, sorted by namespace and name.
    Objects all(Kind kind) const;
    Objects all(Kind kind, std::string_view ns) const;
    /// The same with those that are gone.
    Objects allEverSeen(Kind kind) const;
    /// A present object, or null.
    const Object* find(const ObjectRef& ref) const;
    const Object* find(Kind kind, std::string_view ns, std::string_view name) const;
    const Object* findEverSeen(const ObjectRef& ref) const;
    /// The ClusterVersion, or null.
    const Object* clusterVersion() const;

    /// Whether a kind was collected in `ns`, or with no `ns`, anywhere.
    Coverage coverage(Kind kind, std::optional<std::string_view> ns = std::nullopt) const;
    /// Whether there is anything to judge, be it only a part.
    bool covers(Kind kind, std::optional<std::string_view> ns = std::nullopt) const
    {
        return coverage(kind, ns) >= Coverage::Partial;
    }
    /// Whether a whole list was collected, so that an object's absence means that it does not exist.
    bool listed(Kind kind, std::string_view ns = {}) const;

    /// The logs that are not empty, sorted by pod and container and then oldest first. Two captures can overlap.
    const std::vector<Log>& logs() const { return m_logs; }
    std::vector<const Log*> logsOf(std::string_view ns, std::string_view pod) const;

    /// The records of one type that formats have left, sorted by input and path.
    template <typename T>
    std::vector<const T*> records() const
    {
        std::vector<const T*> found;
        for (const Records* candidate : m_records) {
            if (const auto* typed = dynamic_cast<const T*>(candidate))
                found.push_back(typed);
        }
        return found;
    }

    /// The result of `T::build(cluster)`, made once on first use and then shared by rules, commands and views.
    /// The GUI thread may only ask for what a worker has already built.
    template <typename T>
    const T& derived() const
    {
        return *static_cast<const T*>(
            memoised(typeid(T), [this] { return std::shared_ptr<const void>(new T(T::build(*this))); }));
    }

private:
    friend class SnapshotBuilder;

    struct Memo {
        std::mutex mutex;
        std::shared_ptr<const void> value;
    };

    const void* memoised(std::type_index type, const std::function<std::shared_ptr<const void>()>& build) const;
    Objects select(Kind kind, std::optional<std::string_view> ns, bool presentOnly) const;

    const Snapshot& m_snapshot;
    std::size_t m_index;
    std::string m_id;
    std::vector<const Capture*> m_captures;
    std::deque<Object> m_objects;
    std::set<ObjectRef> m_listings; // with no name
    std::set<ObjectRef> m_damaged; // likewise, and with the plural for the kind
    std::vector<Log> m_logs;
    std::vector<const Records*> m_records;
    mutable std::mutex m_memoMutex;
    mutable std::map<std::type_index, Memo> m_memos;
};

} // namespace gs
