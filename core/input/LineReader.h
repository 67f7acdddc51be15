#pragma once

#include "core/input/Content.h"

#include <optional>
#include <string_view>

namespace gs {

struct Line {
    std::string_view text; ///< Without its LF or CRLF; valid until the next line is read.
    std::uint64_t offset = 0;
};

/// Reads a range of a file line by line in bounded memory. A line longer than limits::lineBytes is cut there.
class LineReader {
public:
    explicit LineReader(const Content& content, std::uint64_t begin = 0, std::uint64_t end = UINT64_MAX);

    std::optional<Line> next();
    /// Where the next line starts.
    std::uint64_t position() const { return m_bufferOffset + m_at; }
    /// Why reading ended early or lost text; empty if it did not.
    const Message& problem() const { return m_problem; }

private:
    bool fill();

    const Content& m_content;
    std::uint64_t m_end;
    std::uint64_t m_readOffset;
    std::uint64_t m_bufferOffset;
    std::string m_buffer;
    std::size_t m_at = 0;
    Message m_problem;
};

} // namespace gs
