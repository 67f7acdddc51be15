#include "views/logs/LogRowCache.h"

#include "core/base/Text.h"

namespace gs {

namespace {

std::vector<ShownRow> readRows(const LogIndex& index, std::size_t page, const RowStyle& style)
{
    constexpr std::size_t mostBytesShown = 64 * 1024;
    constexpr std::size_t mostMatchesMarked = 50;
    std::optional<LineMatcher> matcher;
    if (style.highlight)
        matcher.emplace(*style.highlight);
    std::vector<ShownRow> rows;
    index.visitPage(page, [&](std::uint64_t, const LogRow& row) {
        const std::string_view whole = style.raw ? row.text : row.brief();
        const std::string_view part = leftBytes(whole, mostBytesShown);
        const std::string text = replaced(printable(part), "\t", "  ");
        ShownRow& shown = rows.emplace_back(ShownRow{row, toQString(text)});
        if (part.size() < whole.size())
            shown.text += u'…';
        if (!matcher)
            return true;
        for (const std::string_view match : matcher->matchesIn(text, mostMatchesMarked)) {
            const qsizetype begin = toQString({text.data(), match.data()}).size();
            shown.matches.push_back({begin, begin + toQString(match).size()});
        }
        return true;
    });
    return rows;
}

} // namespace

void LogRowCache::setIndex(LogIndex::Ptr index)
{
    if (!index || !m_index || !index->sameView(*m_index)) {
        m_background.cancel();
        m_fetching = false;
        m_pages.clear();
        m_wanted.clear();
    }
    m_index = std::move(index);
}

void LogRowCache::setStyle(RowStyle style)
{
    m_style = std::move(style);
    m_background.cancel();
    m_fetching = false;
    for (auto& [number, page] : m_pages)
        page.outdated = true;
    fetch();
}

void LogRowCache::want(std::set<std::size_t> pages)
{
    m_wanted = std::move(pages);
    std::erase_if(m_pages, [this](const auto& page) { return !m_wanted.contains(page.first); });
    fetch();
}

const ShownRow* LogRowCache::rowAt(std::uint64_t row) const
{
    const auto page = m_index ? m_pages.find(m_index->pageOf(row)) : m_pages.end();
    if (page == m_pages.end())
        return nullptr;
    const std::uint64_t within = row - m_index->firstRowOf(page->first);
    return within < page->second.rows.size() ? &page->second.rows[within] : nullptr;
}

void LogRowCache::fetch()
{
    std::vector<std::size_t> missing;
    for (const std::size_t number : m_wanted) {
        if (const auto page = m_pages.find(number); page == m_pages.end() || page->second.outdated)
            missing.push_back(number);
    }
    // While the scroll bar is dragged, work that was restarted for each position would never end.
    if (missing.empty() || std::exchange(m_fetching, true))
        return;
    m_background.run(
        [index = m_index, style = m_style, missing](const Job& job) {
            std::vector<Page> pages(missing.size());
            parallelFor(pages.size(), [&](std::size_t i) {
                if (!job.stopped())
                    pages[i].rows = readRows(*index, missing[i], style);
            });
            return pages;
        },
        [this, missing](std::vector<Page> pages) {
            m_fetching = false;
            for (std::size_t i = 0; i < pages.size(); ++i)
                m_pages[missing[i]] = std::move(pages[i]);
            fetch();
            m_onArrival();
        });
}

} // namespace gs
