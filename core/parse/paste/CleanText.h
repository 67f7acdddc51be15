#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gs::paste {

/// Pasted text without the markup that trackers and mail added to it: code fences, Jira and Markdown markup, ">"
/// quoting and the bars of tables. It knows where each byte came from.
class CleanText {
public:
    explicit CleanText(std::string_view pasted);

    std::string_view text() const { return m_text; }
    /// Where a range of text() starts, and where it ends, in the original.
    std::uint32_t originalBegin(std::size_t offset) const;
    std::uint32_t originalEnd(std::size_t offset) const { return offset == 0 ? 0 : originalBegin(offset - 1) + 1; }

private:
    void append(std::string_view bytes, std::size_t from);

    std::string m_text;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_runs; // where each run starts: here, and in the original
};

} // namespace gs::paste
