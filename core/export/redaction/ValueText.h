#pragma once

#include <string>
#include <string_view>
#include <vector>

// Finds values in YAML, JSON and log text without parsing it, because the text may be cut, broken, or quoted any
// number of times inside other text. The results are views into the text.
namespace gs {

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

inline std::size_t offsetIn(std::string_view text, std::string_view part)
{
    return std::size_t(part.data() - text.data());
}

inline std::size_t endIn(std::string_view text, std::string_view part)
{
    return offsetIn(text, part) + part.size();
}

/// Whether only indentation and a list's dash precede `at` in its line.
bool startsLine(std::string_view text, std::size_t at);

/// A word that is followed by a colon or an equals sign.
struct KeyText {
    std::string_view name;
    std::size_t valueFrom; ///< Just after the separator.
    /// It starts a line, is quoted or has an equals sign. Any other may be a word of a sentence.
    bool isMember;
};

std::vector<KeyText> keysIn(std::string_view text);

/// The scalar, without its quotes, that belongs to the key which starts at `key` and whose separator ends at `from`.
/// Empty if there is none.
std::string_view scalarAfter(std::string_view text, std::size_t key, std::size_t from);

/// The scalars of the YAML or JSON map or list that belongs to such a key.
std::vector<std::string_view> scalarsBelow(std::string_view text, std::size_t key, std::size_t from);

/// The YAML or JSON map that has a member whose key starts at `key`.
std::string_view mapAround(std::string_view text, std::size_t key);

} // namespace gs
