#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gs::text {

/// Replacements in a text, and the way from a position in the result back to the source.
class Rewrite {
public:
    /// `source` must live until result() has been called.
    explicit Rewrite(std::string_view source)
        : m_source(source)
    {
    }

    std::string_view source() const { return m_source; }
    /// `part` is a view into source(), and lies after all parts replaced so far.
    void replace(std::string_view part, std::string_view with);
    bool changed() const { return !m_edits.empty(); }
    /// May be called once.
    std::string result();

    /// Where a range of the result starts, and where it ends, in the source. What was dropped beside it stays outside.
    std::size_t sourceBegin(std::size_t offset) const;
    std::size_t sourceEnd(std::size_t offset) const;

private:
    struct Edit {
        std::size_t sourceBegin;
        std::size_t sourceEnd;
        std::size_t begin;
        std::size_t end;
    };

    std::size_t copied() const { return m_edits.empty() ? 0 : m_edits.back().sourceEnd; }

    std::string_view m_source;
    std::string m_result;
    std::vector<Edit> m_edits;
};

} // namespace gs::text
