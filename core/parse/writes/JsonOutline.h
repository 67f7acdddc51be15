#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gs {

/// Where the members of a JSON object stand, found without decoding them. That is several times as fast as making a
/// Document, which counts for audit logs of gigabytes. The views point into the text that was read.
class JsonOutline {
public:
    /// Whether to list the members of the object under `key` too. `depth` is 0 for the members of the whole.
    using Opens = bool (*)(std::size_t depth, std::string_view key);

    struct Member {
        const Member* find(std::string_view name) const;
        /// The meaning of a string, or the spelling of anything else; empty for what is missing or null.
        std::string_view text(std::string_view name) const;

        // The members of an opened object follow it, each with its own.
        const Member* firstInside() const { return this + 1; }
        const Member* next() const { return this + 1 + inside; }

        std::string_view key; ///< As written, without the quotes.
        std::string_view json;
        std::size_t inside = 0;
        mutable std::string unescaped; ///< What text() points to where the spelling has escapes.
    };

    /// False if `text` is not one whole object. Values that are not opened are checked only for their brackets.
    bool read(std::string_view text, Opens opens);
    const Member& root() const { return m_members.front(); }

private:
    std::vector<Member> m_members;
};

} // namespace gs
