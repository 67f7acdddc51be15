#include "core/input/text/Rewrite.h"

#include <algorithm>

namespace gs::text {

void Rewrite::replace(std::string_view part, std::string_view with)
{
    const auto at = std::size_t(part.data() - m_source.data());
    m_result += m_source.substr(copied(), at - copied());
    m_edits.push_back({at, at + part.size(), m_result.size(), m_result.size() + with.size()});
    m_result += with;
}

std::string Rewrite::result()
{
    m_result += m_source.substr(copied());
    m_source = {};
    return std::move(m_result);
}

std::size_t Rewrite::sourceBegin(std::size_t offset) const
{
    const auto next = std::ranges::upper_bound(m_edits, offset, {}, &Edit::begin);
    if (next == m_edits.begin())
        return offset;
    const Edit& edit = *std::prev(next);
    return offset < edit.end ? edit.sourceBegin : edit.sourceEnd + (offset - edit.end);
}

std::size_t Rewrite::sourceEnd(std::size_t offset) const
{
    const auto next = std::ranges::lower_bound(m_edits, offset, {}, &Edit::begin);
    if (next == m_edits.begin())
        return offset;
    const Edit& edit = *std::prev(next);
    return edit.sourceEnd + (offset - std::min(offset, edit.end));
}

} // namespace gs::text
