#include "core/base/ShellWords.h"

#include "core/base/Text.h"

namespace gs {

std::string shellQuoted(std::string_view word)
{
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:@,+=%";
    if (!word.empty() && word.find_first_not_of(plain) == word.npos && !word.starts_with('='))
        return std::string(word);
    // A backquote would end the command where it is shown, and the rest would not survive being shown and copied.
    if (word.find_first_of("`\\\t\n") != word.npos || printable(word) != word) {
        constexpr std::string_view hex = "0123456789abcdef";
        std::string escaped;
        for (const char c : word) {
            const auto byte = static_cast<unsigned char>(c);
            escaped += plain.find(c) != plain.npos ? std::string(1, c) : concat("\\x", hex[byte >> 4], hex[byte & 15]);
        }
        return concat("$'", escaped, "'");
    }
    return concat("'", replaced(word, "'", R"('\'')"), "'");
}

} // namespace gs
