#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Cluster text is UTF-8 in std::string until it is shown. These are the operations that the standard library lacks.
namespace gs {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}
constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != text.npos;
}
bool containsIgnoringCase(std::string_view text, std::string_view part);

/// Removes `prefix` from `text` if it is there, and says whether it was.
constexpr bool consumePrefix(std::string_view& text, std::string_view prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

constexpr bool consumeSuffix(std::string_view& text, std::string_view suffix)
{
    if (!text.ends_with(suffix))
        return false;
    text.remove_suffix(suffix.size());
    return true;
}

/// Removes the first line from `text` and returns it without its LF or CRLF.
std::string_view takeLine(std::string_view& text);
std::string_view trimmed(std::string_view text);
/// What precedes the first `separator`, or all of `text`.
std::string_view before(std::string_view text, std::string_view separator);
/// What follows the first `separator`, or nothing.
std::string_view after(std::string_view text, std::string_view separator);
/// The last component of a path.
std::string_view baseName(std::string_view path);
/// All but the last component of a path, without the final slash.
std::string_view folderOf(std::string_view path);
std::vector<std::string_view> split(std::string_view text, std::string_view separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lowerCase(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// At most `bytes` of `text`, cut between characters.
std::string_view leftBytes(std::string_view text, std::size_t bytes);

template <typename... Parts>
std::string concat(const Parts&... parts)
{
    std::string result;
    ((result += parts), ...);
    return result;
}

/// The whole of `text` as a decimal integer.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// The whole of `text` as a finite number.
std::optional<double> parseNumber(std::string_view text);

/// Reads a Go or JSON string literal from the start of `text`, removes it and returns its meaning.
std::optional<std::string> takeQuoted(std::string_view& text);
std::optional<std::string> decodeBase64(std::string_view text);

/// The length of the valid UTF-8 character at the start of `text`, or 0.
std::size_t utf8Length(std::string_view text);
/// `text` with each invalid byte replaced by U+FFFD.
std::string validUtf8(std::string_view text);
/// `text` without ANSI colour codes.
std::string withoutColours(std::string_view text);
/// `text` made safe for a terminal: control characters other than tab and line feed become visible escapes.
std::string printable(std::string_view text);
/// "12.3 MB".
std::string formatBytes(std::uint64_t bytes);

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

} // namespace gs
