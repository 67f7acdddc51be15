#pragma once

#include "core/model/Snapshot.h"

namespace gs {

/// What a cluster's data holds and lacks. Get it with Cluster::derived().
struct CoverageSummary {
    /// Something that findings rest on.
    struct Topic {
        Message name;
        Coverage coverage = Coverage::NotCollected;
        Message extent; ///< "31 objects", "none", and so on.
        std::string command; ///< Collects it; empty if it is there.
    };

    struct Source {
        const Capture* capture = nullptr;
        Message kind;
        std::string place; ///< The input, and the root within it.
        std::size_t files = 0;
        std::uint64_t bytes = 0;
    };

    std::size_t files = 0; ///< Of the whole case.
    std::vector<Topic> topics;
    std::vector<Source> sources;

    static CoverageSummary build(const Cluster& cluster);
};

/// The files of a case as `tar` would count them: an archive that is part of a gather is one file.
std::size_t countFiles(const Snapshot& snapshot);

Message coverageInWords(Coverage coverage);

} // namespace gs
