#pragma once

#include "core/base/Job.h"
#include "core/query/logs/LogView.h"

namespace gs {

/// The records of a view that share a template.
struct LogPattern {
    LogTemplate shape;
    std::uint64_t count = 0;
    std::optional<TimeRange> seen;
    SourceRef example; ///< The first line of the first.
};

struct LogPatterns {
    std::vector<LogPattern> patterns; ///< The most frequent first.
    std::uint64_t records = 0;
    /// Records that fit none of the patterns after the limit on their number was reached.
    std::uint64_t ungrouped = 0;

    static LogPatterns of(const LogView& view, const Job& job = {});
    Message ungroupedInWords() const;
};

/// Empty for a level that is not known.
Message levelInWords(LogLevel level);

} // namespace gs
