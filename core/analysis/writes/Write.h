#pragma once

#include "core/model/Object.h"
#include "core/parse/writes/WriteLog.h"

namespace gs {

/// The classes up to Uncompared are stored writes; the others are requests.
enum class WriteClass : std::uint8_t {
    Created,
    Deleted,
    Meaningful,
    TimestampOnly,
    BookkeepingOnly,
    Uncompared, ///< Stored, but the content before or after is not in the input.
    NoOp, ///< Accepted, and equal to what was stored.
    Conflict,
    Refused,
    Undecided, ///< Accepted, but nothing shows whether it was stored.
};
constexpr std::size_t writeClassCount = std::size_t(WriteClass::Undecided) + 1;

constexpr bool isStored(WriteClass type)
{
    return type <= WriteClass::Uncompared;
}

struct ChangedField {
    std::string path;
    /// As JSON; empty where the field is missing.
    std::string before;
    std::string after;
};

struct WriteDiff {
    std::vector<ChangedField> changes;
    /// The paths without list positions, each once. Writes that have the same are grouped.
    std::string fields;
};

/// One request or stored write, however many sources saw it.
struct Write {
    WriteClass type = WriteClass::Undecided;
    /// It stands for all that happened between two sightings, which is at least one write.
    bool isNet = false;
    /// The source has no clock, so `time` is taken from a timestamp inside the object.
    bool timeIsEstimate = false;
    std::optional<Time> time;
    SourceRef source;
    // Each of these is null where it is not known.
    const WriteRecord* request = nullptr;
    const Writer* writer = nullptr;
    const ObjectVersion* before = nullptr;
    const ObjectVersion* after = nullptr;
    std::unique_ptr<const WriteDiff> diff;

    std::string_view fields() const { return diff ? diff->fields : std::string_view(); }
    std::span<const ChangedField> changes() const { return diff ? diff->changes : std::span<const ChangedField>(); }
    std::string_view writerName() const { return writer ? writer->name() : std::string_view(); }
    /// With no range, every write is; with one, no write of unknown time.
    bool isIn(const std::optional<TimeRange>& range) const { return !range || (time && range->contains(*time)); }
    /// The change of one field, or null.
    const ChangedField* change(std::string_view path) const;
};

struct WriteCounts {
    std::int64_t requests = 0;
    std::array<std::int64_t, writeClassCount> byClass{};

    std::int64_t operator[](WriteClass type) const { return byClass[std::size_t(type)]; }
    std::int64_t stored() const;
    /// Stored writes, and requests that stored nothing.
    std::int64_t all() const;
    void add(const Write& write);
    WriteCounts& operator+=(const WriteCounts& other);
};

/// How a copy's status.lastUpdateTime stands to its original's.
enum class CopyStamp : std::uint8_t { Unknown, Equal, Later, Earlier };

struct ObjectWrites {
    ObjectRef ref;
    const Object* object = nullptr; ///< Null if no source has a body of it.
    std::vector<Write> writes; ///< Oldest first.
    WriteCounts counts;
    bool isCopy = false;
    CopyStamp stamp = CopyStamp::Unknown;
    std::size_t family = 0; ///< For a CSV: in KindWrites::families.
};

/// A write with its object.
struct WriteAt {
    const ObjectWrites* object = nullptr;
    const Write* write = nullptr;
};

} // namespace gs
