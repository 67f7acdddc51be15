#pragma once

#include "core/model/Snapshot.h"

namespace gs {

/// The raw lines around a piece of evidence.
struct Excerpt {
    struct Row {
        std::uint64_t number = 0;
        // The line in three parts, of which the middle one is the evidence. Very long parts are shortened with "…".
        std::string lead;
        std::string marked;
        std::string tail;
    };

    std::vector<Row> rows;
    std::size_t firstMarkedRow = 0;
};

/// Reads the file up to that place, so keep it off the GUI thread.
Result<Excerpt> excerptAround(const Snapshot& snapshot, const SourceRef& source, std::uint64_t contextLines);

} // namespace gs
