#include "core/base/ShellWords.h"

#include "core/base/Text.h"

namespace gs {

std::string shellQuoted(std::string_view word)
{
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:@,+=%";
    if (!word.empty() && word.find_first_not_of(plain) == word.npos && !word.starts_with('='))
        return std::string(word);
    return concat("'", replaced(word, "'", R"('\'')"), "'");
}

} // namespace gs
