#pragma once

#include "core/analysis/writes/WriteFigures.h"
#include "core/rules/Rule.h"

// What the rules about write storms share.
namespace gs::storms {

using namespace std::chrono_literals;

/// The writes that make up a storm.
struct Storm {
    std::vector<WriteAt> writes;

    std::size_t objects() const;
    std::optional<TimeRange> span() const;
    /// A finding with the severity, start, evidence and facts that these writes give. A storm that ended long before
    /// the capture did is only Info.
    Finding finding(const Cluster& cluster, const KindWrites& kind, const ObjectRef& subject) const;
    /// "olm (system:serviceaccount:...)".
    Message writerInWords() const;
    /// How fast, by which clock, and what share of all writes. Empty if none of that is known.
    Message paceInWords(const WriteHistory& history) const;
};

/// The writes to a family's copies that `wanted` picks.
Storm stormOnCopies(const CsvFamily& family, const std::function<bool(const ObjectWrites&, const Write&)>& wanted);
/// The last time that any source of writes covers.
std::optional<Time> observedUntil(const WriteHistory& history, const KindWrites& kind);
/// What to do about a known bug of OLM, with the releases that fix it and what they mean for this cluster.
Message remedyFor(const Cluster& cluster, std::string_view bug, const Message& update, const Message& meanwhile);
Message askForOlmVersion();
Message csvsNeeded();
Message askForWatch(Kind kind);

Rule timestampLoopRule();
Rule noOpWritesRule();
Rule csvFlappingRule();
Rule hotLoopRule();

} // namespace gs::storms
