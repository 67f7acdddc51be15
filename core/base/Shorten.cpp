#include "core/base/Shorten.h"

#include "core/base/Text.h"

namespace gs {

std::string shortened(std::string_view text, std::size_t bytes)
{
    if (text.size() <= bytes)
        return std::string(text);
    constexpr std::string_view spaces = " \t\r\n";
    std::string_view head = leftBytes(text, bytes / 3);
    const std::size_t headSpace = text.find_last_of(spaces, head.size());
    const bool headIsWhole = headSpace != text.npos && headSpace >= head.size() / 2;
    if (headIsWhole)
        head = head.substr(0, headSpace);

    std::size_t from = text.size() - (bytes - head.size());
    while (from < text.size() && (text[from] & 0xC0) == 0x80)
        ++from;
    const std::size_t tailSpace = text.find_first_of(spaces, from - 1);
    const bool tailIsWhole = tailSpace < from + (text.size() - from) / 2;
    return concat(head, headIsWhole ? " …" : "…", tailIsWhole ? " " : "",
                  text.substr(tailIsWhole ? tailSpace + 1 : from));
}

std::string onOneLine(std::string_view text)
{
    std::string line;
    for (const char c : trimmed(text)) {
        if (!isSpace(c) || !line.ends_with(' '))
            line += isSpace(c) ? ' ' : c;
    }
    return line;
}

} // namespace gs
