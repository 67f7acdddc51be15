#pragma once

#include "core/base/Job.h"
#include "core/query/logs/LogView.h"

namespace gs {

/// Cuts the rows of a view into pages, each of which can be read by itself. It costs some fifty bytes for each source
/// and page, so the text of any log stays on disk.
class LogIndex {
public:
    using Ptr = std::shared_ptr<const LogIndex>;

    /// Reads the whole view. `onGrowth` gets the pages so far, some ten times a second.
    static Ptr build(LogView view, const std::function<void(Ptr)>& onGrowth = {}, const Job& job = {});

    const LogView& view() const { return *m_view; }
    /// If not, more pages will follow these.
    bool complete() const { return m_complete; }
    /// Whether `other` is this index at another stage of its growth.
    bool sameView(const LogIndex& other) const { return m_view == other.m_view; }
    const Message& problem() const { return m_problem; }

    std::uint64_t rowCount() const { return m_firstRows.back(); }
    std::size_t pageCount() const { return m_firstRows.size() - 1; }
    std::uint64_t firstRowOf(std::size_t page) const { return m_firstRows[page]; }
    std::size_t pageOf(std::uint64_t row) const;
    /// Where reading a page starts in one source.
    const LogCursor& startOf(std::size_t page, std::size_t source) const;

    /// Reads the files, and gives each row of a page with its number, until `visit` returns false.
    void visitPage(std::size_t page, const std::function<bool(std::uint64_t, const LogRow&)>& visit) const;

private:
    void addPage(const std::vector<LogCursor>& start, std::uint64_t rows);
    void countLines(const std::function<bool(std::uint64_t)>& goOn);
    void walkRecords(const std::function<bool(std::uint64_t)>& goOn);

    std::shared_ptr<const LogView> m_view;
    std::vector<std::uint64_t> m_firstRows{0}; // of each page, and of the one to come
    std::vector<LogCursor> m_cursors; // for each page, one for each source
    bool m_complete = false;
    Message m_problem;
};

} // namespace gs
