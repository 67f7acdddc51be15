#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gs {

/// A text as its reader means it: YAML's folded scalars are on one line again, escapes such as \n and \u0026 are the
/// characters that they stand for, and colour codes are spaces. Quotes keep their backslashes, which tell how deep
/// inside other strings they are. The text need not be valid YAML or JSON, since pastes and logs are not.
class Unfolded {
public:
    struct Replacement {
        std::string_view part; ///< Of text().
        std::string with;
    };

    /// `written` must outlive this.
    explicit Unfolded(std::string_view written);

    std::string_view text() const { return m_steps.empty() ? m_written : m_text; }

    /// The written text with these parts replaced, and with as many lines. Of two that overlap, the first and longest
    /// wins; one that reaches beyond it is applied too, so that nothing of either is left.
    std::string rewritten(std::vector<Replacement> replacements) const;

private:
    /// The bytes [begin, end) of a step's result stand for [sourceBegin, sourceEnd) of the text before it.
    struct Change {
        std::size_t begin, end, sourceBegin, sourceEnd;
    };
    enum class Edge : std::uint8_t { Begin, End };

    bool apply(const std::vector<Replacement>& replacements);
    std::size_t writtenOffset(std::size_t at, Edge edge) const;

    std::string_view m_written;
    std::string m_text;
    std::vector<std::vector<Change>> m_steps;
};

} // namespace gs
