#pragma once

#include "core/query/logs/LogIndex.h"

// Questions about the rows of an index. They read the files, so they are for a worker thread.
namespace gs {

/// Where to go in a view: the first of these that applies, and with none of them the end.
struct LogTarget {
    SourceRef place; ///< The row that holds it, or else the next. It applies if its file is among the view's.
    std::optional<Time> time; ///< The row closest to it.
    std::optional<std::uint64_t> line; ///< In place of the offset of `place`, or in the first log if that has no file.
};

/// The last row if the target lies beyond it. Empty if the index has no rows, or has not come that far yet.
std::optional<std::uint64_t> rowOf(const LogIndex& index, const LogTarget& target);

enum class Direction : std::uint8_t { Backwards, Forwards };

/// The nearest row from `from` on, wrapping round, that matches `pattern`. Without a pattern, the nearest that starts
/// a warning or worse.
std::optional<std::uint64_t> nextMatch(const LogIndex& index, const std::optional<LinePattern>& pattern,
                                       std::uint64_t from, Direction direction, const Job& job = {});

/// The rows from `first` to `last` as they stand in the files. Fails if that is more than a clipboard should hold.
Result<std::string> textOfRows(const LogIndex& index, std::uint64_t first, std::uint64_t last, const Job& job = {});

/// Where the notable rows of a view are.
struct LogDensity {
    struct Counts {
        std::uint64_t matches = 0;
        std::uint64_t warnings = 0;
        std::uint64_t errors = 0;
    };

    std::vector<Counts> buckets; ///< Equal shares of the rows.
    Counts total;

    static LogDensity of(const LogIndex& index, const std::optional<LinePattern>& pattern, const Job& job = {});
};

/// Reads a time as people type it: RFC 3339, "2021-08-03 12:11[:56]", klog's "0803 12:11:56", or "12:11[:56]". What is
/// left out is taken so that the time lies closest to `near`.
std::optional<Time> parseTypedTime(std::string_view text, std::optional<Time> near);

} // namespace gs
