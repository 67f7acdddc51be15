#pragma once

#include "core/analysis/monitoring/Alerts.h"
#include "core/rules/Finding.h"

namespace gs {

/// Evidence with its place and text looked up.
struct Citation {
    Evidence evidence;
    Message label; ///< The note, after the object that it is about if that is not the step's.
    std::string file; ///< Without the folder that holds the whole gather.
    std::uint64_t line = 0;
    std::string text; ///< On one line, shortened.
};

/// One object of a chain, with what is known of it.
struct StoryStep {
    ObjectRef ref;
    bool collected = false;
    Message link; ///< How the step before leads here, such as "waits on".
    std::vector<const Finding*> findings;
    std::vector<Citation> citations;

    /// The input names the object, and does not hold it.
    bool missing() const { return !collected && !ref.name.empty(); }
    /// The worst of its findings; empty for an object that only lies on the way.
    std::optional<Severity> severity() const;
};

/// A known bug, set against the cluster's version.
struct BugNote {
    std::string id;
    std::string link;
    Message text;
};

/// A top finding arranged for reading, the same for the terminal and the window.
struct Story {
    const Finding* finding = nullptr;
    Message byline; ///< Certainty and age.
    std::vector<StoryStep> steps;
    std::vector<const Finding*> alsoExplains; ///< Folded findings that lie off the chain.
    /// The deepest cause, where the finding on top is a headline above it. Its remedy comes first.
    const Finding* deeperCause = nullptr;
    std::vector<const Alert*> alerts;
    std::vector<BugNote> bugs;
};

/// A story for each of the Diagnosis's findings, in its order. Get it with Cluster::derived().
struct Stories {
    std::vector<Story> all;
    std::vector<Citation> notUnderstood;

    static Stories build(const Cluster& cluster);
};

/// Nothing if its bytes cannot be read. Keep this off the GUI thread.
std::optional<Citation> citationOf(const Snapshot& snapshot, const Evidence& evidence);

/// The folder that Citation::file leaves out: that of the case's only gather, or else nothing.
std::string_view commonFolder(const Snapshot& snapshot);

} // namespace gs
