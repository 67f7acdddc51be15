#pragma once

#include "core/analysis/writes/Write.h"
#include "core/model/Evidence.h"
#include "core/model/Snapshot.h"

namespace gs {

/// What has looked at a kind, which decides what can be known of it.
struct WriteSources {
    bool audit = false;
    bool etcd = false;
    bool watch = false;
    bool snapshots = false; ///< Two or more captures hold the same object.
    bool bodies = false; ///< Versions can be compared.
    bool gaps = false; ///< A recording may have lost writes.

    bool seesEveryWrite() const { return audit || etcd || watch; }
};

/// An entry of a CSV's status.conditions.
struct PhaseEntry {
    Time time;
    std::string phase;
    std::string reason;
    Evidence evidence;
};

/// A ClusterServiceVersion with its copies.
struct CsvFamily {
    ObjectRef ref; ///< The original's. Its namespace is empty if that is not known.
    const ObjectWrites* original = nullptr; ///< Null if the input does not hold it.
    std::vector<const ObjectWrites*> copies;
    /// No body says which are copies, so that is inferred from the requests.
    bool inferred = false;
    WriteCounts counts;
    /// Oldest first, joined from all versions.
    std::vector<PhaseEntry> phases;
};

/// Writes of one class to the same fields by the same writer: of one original, of its copies, or of a kind.
struct WritePattern {
    const CsvFamily* family = nullptr; ///< Null unless the kind is ClusterServiceVersion.
    std::vector<WriteAt> writes; ///< By time, as far as that is known.
    std::size_t objects = 0;
    std::size_t namespaces = 0;
    std::optional<TimeRange> span;
    bool spanIsEstimate = false;

    const Write& example() const { return *writes.front().write; }
    bool ofCopies() const { return writes.front().object->isCopy; }
    /// Over `duration` if the user knows how long the capture ran, and otherwise over the span.
    std::optional<double> perMinute(std::optional<Duration> duration = std::nullopt) const;
};

struct KindWrites {
    std::string group;
    std::string kind;
    WriteSources sources;
    WriteCounts counts;
    /// By namespace and name: all CSVs, and of other kinds those that were written.
    std::vector<ObjectWrites> objects;
    std::vector<CsvFamily> families; ///< The most written first.
    std::vector<WritePattern> patterns; ///< The largest first.
    std::optional<TimeRange> span; ///< Of the writes that have a time.
    bool spanIsEstimate = false;

    Kind type() const { return {group, kind}; }
    const ObjectWrites* find(const ObjectRef& ref) const;
    std::vector<const ObjectWrites*> mostWrittenFirst() const;
    /// Where to start looking: the most written object, or without writes a copy that differs from its original.
    const ObjectWrites& mostTelling() const;
    /// As `patterns`, of the writes in a range.
    std::vector<WritePattern> patternsIn(std::optional<TimeRange> range) const;
};

/// Every write to every object of a cluster. Get it with Cluster::derived().
struct WriteHistory {
    /// ClusterServiceVersion first, even with no data; then the others, the most written first.
    std::vector<KindWrites> kinds;
    /// The writes to all kinds, if a source sees all kinds.
    std::optional<std::int64_t> allWrites;
    std::optional<TimeRange> auditWindow;
    std::set<Writer> writers; ///< What Write::writer points to.

    static WriteHistory build(const Cluster& cluster);

    const KindWrites& csvs() const { return kinds.front(); }
    /// From 0 to 1.
    std::optional<double> shareOfAll(std::int64_t writes) const;
};

} // namespace gs
