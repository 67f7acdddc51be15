#pragma once

#include "core/query/logs/LogView.h"

#include <span>

namespace gs {

/// Reads the records of a view in order. Each log keeps its own order, and of the records that are next in their logs
/// the earliest goes first. Started again from its cursors, it goes on in the same way.
class LogWalker {
public:
    /// `from` has a cursor for each source.
    LogWalker(const LogView& view, std::span<const LogCursor> from);
    ~LogWalker();

    /// The rows of the next record, valid until the next call: no rows if the filter hides it, and nothing at the end.
    std::optional<std::span<const LogRow>> next();
    std::vector<LogCursor> cursors() const;
    std::uint64_t bytesRead() const { return m_bytesRead; }
    /// Why some text could not be read; empty if all could.
    Message problem() const;

private:
    class Source;

    bool passes(std::span<const LogRow> record);

    const LogFilter& m_filter;
    std::vector<std::unique_ptr<Source>> m_sources;
    std::optional<LineMatcher> m_include;
    std::optional<LineMatcher> m_exclude;
    std::string m_shape;
    std::uint64_t m_bytesRead = 0;
};

/// The cursors before the first records of a view.
std::vector<LogCursor> startOf(const LogView& view);

} // namespace gs
