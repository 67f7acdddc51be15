#include "core/input/LineReader.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <algorithm>

namespace gs {

LineReader::LineReader(const Content& content, std::uint64_t begin, std::uint64_t end)
    : m_content(content)
    , m_end(std::min(end, content.size()))
    , m_readOffset(begin)
    , m_bufferOffset(begin)
{
}

bool LineReader::fill()
{
    if (m_readOffset >= m_end)
        return false;
    const std::size_t kept = m_buffer.size();
    const std::size_t count = std::min<std::uint64_t>(blockBytes - m_readOffset % blockBytes, m_end - m_readOffset);
    m_buffer.resize(kept + count);
    if (const auto result = m_content.read(m_readOffset, std::span(m_buffer).subspan(kept)); !result) {
        m_problem = result.error();
        m_buffer.resize(kept);
        m_end = m_readOffset;
        return false;
    }
    m_readOffset += count;
    return true;
}

std::optional<Line> LineReader::next()
{
    std::size_t feed = m_buffer.find('\n', m_at);
    std::uint64_t dropped = 0;
    while (feed == std::string::npos) {
        m_buffer.erase(0, m_at);
        m_bufferOffset += m_at;
        m_at = 0;
        if (m_buffer.size() > limits::lineBytes) {
            dropped += m_buffer.size() - limits::lineBytes;
            m_buffer.resize(limits::lineBytes);
        }
        const std::size_t searched = m_buffer.size();
        if (!fill())
            break;
        feed = m_buffer.find('\n', searched);
    }
    if (m_at >= m_buffer.size())
        return std::nullopt;

    const std::size_t end = std::min(feed, m_buffer.size());
    Line line{std::string_view(m_buffer).substr(m_at, std::min<std::size_t>(end - m_at, limits::lineBytes)),
              position()};
    if (dropped > 0 || line.text.size() < end - m_at)
        m_problem = Message::tr("A line is longer than the limit of %1 and was cut there.")
                        .arg(formatBytes(limits::lineBytes));
    m_at = std::min(end + 1, m_buffer.size());
    m_bufferOffset += dropped;
    consumeSuffix(line.text, "\r");
    return line;
}

} // namespace gs
