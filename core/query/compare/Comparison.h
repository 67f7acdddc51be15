#pragma once

#include "core/analysis/diff/ValueDiff.h"
#include "core/base/Job.h"
#include "core/model/Snapshot.h"
#include "core/rules/Finding.h"

namespace gs {

/// An object that is not the same in two captures.
struct ObjectDifference {
    enum class Type : std::uint8_t {
        Added,
        Removed,
        Changed,
        /// One capture did not collect it, or cannot be read there, so nothing is known to have changed.
        NotCompared,
    };

    Type type = Type::Changed;
    const Object* before = nullptr; ///< One of the two may be null.
    const Object* after = nullptr;
    /// It has another uid: it was deleted and made again.
    bool recreated = false;
    /// Every field that changed is a time, such as a node's heartbeat.
    bool timesOnly = false;
    std::vector<std::string> paths; ///< Of the fields that changed.

    const ObjectRef& ref() const { return (after ? after : before)->ref(); }
    /// It is an event, or only its times changed: what any two captures differ in.
    bool isRoutine() const;
};

struct FindingDifference {
    enum class Type : std::uint8_t {
        Appeared,
        Gone,
        Remaining,
        /// The other capture lacks what the rule needs, so it neither appeared nor went away.
        NotCompared,
    };

    Type type = Type::Remaining;
    const Finding* finding = nullptr; ///< From the later capture, if that has it.
    bool isFromAfter = true;
};

/// What changed from one capture to another. It keeps both snapshots alive.
struct Comparison {
    std::shared_ptr<const Cluster> before;
    std::shared_ptr<const Cluster> after;
    std::vector<ObjectDifference> objects; ///< By type, then by ref.
    std::size_t unchanged = 0;
    std::vector<FindingDifference> findings; ///< By type, then the most important first.
    std::vector<Message> caveats;

    /// Both must hold a cluster. Of several, two with the same id are taken, or else the first of each.
    static Comparison of(const SnapshotPtr& before, const SnapshotPtr& after, const Job& job = {});

    /// The counts, in one sentence.
    Message summary() const;
};

/// The fields in which two bodies of an object differ. What a partial object lacks is no difference.
std::vector<FieldChange> changesBetween(const Object& before, Value earlier, const Object& after, Value later);

Message inWords(const ObjectDifference& difference);
Message inWords(const FindingDifference& difference);

} // namespace gs
