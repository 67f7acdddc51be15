#include "core/query/logs/LogIndex.h"

#include "core/query/logs/LogWalker.h"
#include "core/query/search/LineBlocks.h"

namespace gs {

using namespace std::chrono_literals;

LogIndex::Ptr LogIndex::build(LogView view, const std::function<void(Ptr)>& onGrowth, const Job& job)
{
    using Clock = std::chrono::steady_clock;
    const auto index = std::make_shared<LogIndex>();
    index->m_view = std::make_shared<LogView>(std::move(view));
    Clock::time_point nextGrowth = Clock::now() + 50ms;
    const auto goOn = [&](std::uint64_t doneBytes) {
        if (onGrowth && Clock::now() >= nextGrowth) {
            onGrowth(std::make_shared<LogIndex>(*index));
            nextGrowth = Clock::now() + 100ms;
        }
        job.progress(doneBytes, index->view().bytes());
        return !job.stopped();
    };
    const LogView& own = index->view();
    if (own.sources.size() == 1 && own.filter.empty() && own.sources[0].begin == 0
        && own.sources[0].end == own.contentOf(0).size())
        index->countLines(goOn);
    else
        index->walkRecords(goOn);
    index->m_complete = !job.stopped();
    return index;
}

void LogIndex::addPage(const std::vector<LogCursor>& start, std::uint64_t rows)
{
    if (rows == 0)
        return;
    m_cursors.insert(m_cursors.end(), start.begin(), start.end());
    m_firstRows.push_back(rowCount() + rows);
}

/// The rows of one whole file are its lines, and those can be counted as fast as they are read.
void LogIndex::countLines(const std::function<bool(std::uint64_t)>& goOn)
{
    const Content& content = view().contentOf(0);
    std::uint64_t pageOffset = 0;
    const auto read = LineBlocks().readShare(content, 0, content.size(), [&](std::string_view text, auto offset) {
        const bool unfinishedLast = offset + text.size() == content.size() && !text.ends_with('\n');
        const std::uint64_t lines = lineFeedsIn(text) + unfinishedLast;
        addPage({{pageOffset, rowCount() + 1}}, lines);
        if (lines > 0)
            pageOffset = offset + text.rfind('\n') + 1;
        return goOn(offset + text.size());
    });
    if (!read)
        m_problem = read.error();
}

void LogIndex::walkRecords(const std::function<bool(std::uint64_t)>& goOn)
{
    // Starting on a page costs a block for each source, so pages grow with their number.
    const std::uint64_t pageBytes = blockBytes * (1 + view().sources.size() / 8);
    std::vector<LogCursor> start = gs::startOf(view());
    LogWalker walker(view(), start);
    std::uint64_t rows = 0;
    std::uint64_t bytesAtStart = 0;
    while (const auto record = walker.next()) {
        rows += record->size();
        if (walker.bytesRead() - bytesAtStart < pageBytes)
            continue;
        addPage(std::exchange(start, walker.cursors()), std::exchange(rows, 0));
        bytesAtStart = walker.bytesRead();
        if (!goOn(bytesAtStart))
            return;
    }
    addPage(start, rows);
    m_problem = walker.problem();
}

std::size_t LogIndex::pageOf(std::uint64_t row) const
{
    return std::size_t(std::ranges::upper_bound(m_firstRows, row) - m_firstRows.begin()) - 1;
}

const LogCursor& LogIndex::startOf(std::size_t page, std::size_t source) const
{
    return m_cursors[page * view().sources.size() + source];
}

void LogIndex::visitPage(std::size_t page, const std::function<bool(std::uint64_t, const LogRow&)>& visit) const
{
    const std::size_t sources = view().sources.size();
    LogWalker walker(view(), std::span(m_cursors).subspan(page * sources, sources));
    std::uint64_t number = m_firstRows[page];
    while (const auto record = walker.next()) {
        for (const LogRow& row : *record) {
            if (!visit(number, row) || ++number == m_firstRows[page + 1])
                return;
        }
    }
}

} // namespace gs
