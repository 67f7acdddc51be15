#pragma once

#include "core/analysis/writes/WriteHistory.h"

// What commands, rules and views say about writes.
namespace gs {

/// Counts as far as the sources can give them. What they cannot is unknown, not zero.
struct WriteFigures {
    WriteFigures(const WriteCounts& counts, const WriteSources& sources);

    std::optional<std::int64_t> requests;
    /// Unknown as well while any request is undecided, or if a recording has a gap.
    std::optional<std::int64_t> stored;
    std::optional<std::int64_t> storedAtLeast;
    std::optional<std::int64_t> timestampOnly;
    std::optional<std::int64_t> meaningful;
    std::optional<std::int64_t> noOps;
    std::optional<std::int64_t> conflicts;
    /// More writes may have been stored than `storedAtLeast`.
    bool isLowerBound = false;

    /// "721", "≥ 663", or `unknown`.
    std::string storedText(std::string_view unknown) const;
};

/// "timestamp-only", as in JSON.
std::string_view writeClassId(WriteClass type);
Message writeClassInWords(WriteClass type);

/// The figures of a kind in one sentence.
Message writesInWords(const WriteHistory& history, const KindWrites& kind);
/// What the sources cannot show, and where times come from. Empty if they show everything.
Message writeLimitsInWords(const KindWrites& kind);
/// "later", "earlier" or "equal"; empty if it is not known.
Message copyStampInWords(CopyStamp stamp);
/// "29 equal", "15 earlier, 14 equal": how the copies' lastUpdateTime stands to the original's.
Message copyStampsInWords(std::span<const ObjectWrites* const> copies);
/// Whose writes they are: "copies of ns/name", one object's name, or "12 objects".
Message patternSubjectInWords(const WritePattern& pattern);

/// Records every stored write of a kind for ten minutes.
Message watchCommand(Kind kind);
constexpr std::string_view auditLogsCommand = "oc adm must-gather -- /usr/bin/gather_audit_logs";

/// The bytes that show a write: the changed field if there is one, or else the whole record. It parses a version.
Evidence evidenceOf(const Snapshot& snapshot, WriteAt at, Message note = {});

/// For each class, the writes in each of the equal buckets that `range` is cut into.
std::array<std::vector<double>, writeClassCount> bucketWrites(const KindWrites& kind, TimeRange range,
                                                              std::size_t buckets);

/// What a chart of a kind's writes shows: few enough series to tell apart, in buckets of whole seconds.
struct WriteRates {
    struct Series {
        Message name;
        std::size_t index = 0; ///< The same for a class in every case, so that its colour can be.
        std::vector<double> perMinute;
    };

    TimeRange range;
    std::vector<Series> series; ///< Only those that have writes.
};

/// `kind` must have a span.
WriteRates writeRates(const KindWrites& kind);

} // namespace gs
