#pragma once

#include "core/analysis/statements/ObjectStatements.h"
#include "core/base/Job.h"
#include "core/knowledge/Knowledge.h"

namespace gs {

/// A statement that matches a signature, with how often its speaker has said the like.
struct Saying : PlacedStatement {
    CueMatch match;
    /// Someone picked it to show a fault: it is from a paste or a small file, and not from a capture.
    bool chosen = false;
    std::uint64_t count = 1;
    std::optional<Time> first;
    /// For a log: when the last few such lines were written, and when the log ends.
    std::vector<Time> latest;
    std::optional<Time> logEnd;
    /// For a log: how much of it follows the line.
    std::optional<std::uint64_t> bytesAfter;
};

/// All that the statements of a cluster match. Get it with Cluster::derived().
struct Sayings {
    std::vector<Saying> all; ///< Those of objects, then of pastes in their order, then of logs.

    static Sayings build(const Cluster& cluster);
};

/// The same for other signatures than the case's own, which takes a new reading of every log.
std::vector<Saying> sayingsWith(const Cluster& cluster, const Knowledge& knowledge, const Job& job);

/// Whether a file is no part of a capture or dump, whatever its size.
bool standsAlone(const Cluster& cluster, FileId file);
/// Whether a file was picked by a person rather than collected with everything else.
bool isChosen(const Cluster& cluster, FileId file);

} // namespace gs
