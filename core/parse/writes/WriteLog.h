#pragma once

#include "core/model/FileIndex.h"

#include <deque>
#include <unordered_map>

namespace gs {

enum class WriteVerb : std::uint8_t { Create, Update, Patch, Delete };

struct Writer {
    std::string user; ///< Empty where only a field manager is known.
    std::string agent; ///< The user agent, or the field manager.

    /// The client's program, such as "olm", which is also the name that managedFields give it.
    std::string_view name() const;
    auto operator<=>(const Writer&) const = default;
};

/// An object as a URL or an etcd key names it.
struct WriteTarget {
    std::string resource; ///< The plural.
    ObjectRef ref; ///< Its kind is empty unless a body has shown it. etcd keys of built-in kinds have no group either.
};

/// A write request in an audit log, or an event in an etcd watch. There can be millions, so 0 stands for unknown.
struct WriteRecord {
    static constexpr std::uint32_t noBody = UINT32_MAX;

    std::size_t id = 0; ///< A hash of the audit ID, or of a binary etcd value.
    Time time; ///< Only audit logs have one.
    SourceRef source;
    std::int64_t sentVersion = 0;
    std::int64_t resultVersion = 0;
    std::uint32_t target = 0;
    std::uint32_t writer = 0;
    std::uint32_t body = noBody; ///< In FileIndex::objects.
    std::uint16_t code = 0; ///< The HTTP status.
    WriteVerb verb = WriteVerb::Update;
    bool toStatus = false;
};

/// The writes in an audit log or etcd watch, or in a stretch of one.
struct WriteLog : Records {
    enum class Origin : std::uint8_t { Audit, Etcd };

    Origin origin = Origin::Audit;
    FileId file = FileId::None;
    std::vector<WriteTarget> targets;
    std::vector<Writer> writers;
    std::deque<WriteRecord> records;
    /// From the first audit event to the last, reads included.
    std::optional<TimeRange> window;
};

/// Makes `span` reach `time`.
inline void widen(std::optional<TimeRange>& span, Time time)
{
    span = span ? TimeRange{std::min(span->begin, time), std::max(span->end, time)} : TimeRange{time, time};
}

/// Collects a WriteLog with the bodies and damage that go with it. Several can fill at once, each on its own thread.
class WriteLogBuilder {
public:
    WriteLogBuilder(WriteLog::Origin origin, FileId file);

    std::uint32_t target(std::string_view group, std::string_view resource, std::string_view ns, std::string_view name);
    std::uint32_t writer(std::string_view user, std::string_view agent);
    void nameKind(std::uint32_t target, std::string_view apiVersion, std::string_view kind);
    /// Adds a version of a target whose kind is named, unless it repeats the one before. Returns WriteRecord::body.
    std::uint32_t addBody(std::uint32_t target, ObjectVersion version);
    bool hasBody(std::uint32_t target) const { return m_lastBodies[target] != WriteRecord::noBody; }
    void add(const WriteRecord& record) { m_log->records.push_back(record); }
    void cover(Time time) { widen(m_log->window, time); }
    void addDamage(std::uint64_t offset);
    void addProblem(const Message& problem);

    /// Moves what the builders of one file hold into its index.
    static void finish(std::span<WriteLogBuilder> builders, FileIndex& index);

private:
    std::shared_ptr<WriteLog> m_log;
    std::unordered_map<std::string, std::uint32_t> m_targets;
    std::unordered_map<std::string, std::uint32_t> m_writers;
    std::string m_key;
    std::deque<ObjectVersion> m_bodies;
    std::vector<std::uint32_t> m_lastBodies; // for each target
    std::int64_t m_damaged = 0;
    std::uint64_t m_firstDamage = 0;
    std::vector<Message> m_problems;
};

} // namespace gs
