#include "core/base/Text.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace gs {

namespace {

constexpr char toLower(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c + ('a' - 'A')) : c;
}

void appendUtf8(std::string& out, char32_t code)
{
    if (code < 0x80) {
        out += char(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out += char((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i)
        out += char(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::optional<char32_t> takeCode(std::string_view& text, std::size_t digits, int base)
{
    std::uint32_t code = 0;
    if (text.size() < digits
        || std::from_chars(text.data(), text.data() + digits, code, base).ptr != text.data() + digits)
        return std::nullopt;
    text.remove_prefix(digits);
    return char32_t(code);
}

/// Reads what follows a backslash.
bool takeEscape(std::string_view& text, std::string& out)
{
    if (text.empty())
        return false;
    const char kind = text.front();
    if (!isDigit(kind))
        text.remove_prefix(1);
    if (kind == 'x' || isDigit(kind)) {
        const auto byte = kind == 'x' ? takeCode(text, 2, 16) : takeCode(text, 3, 8);
        out += char(byte.value_or(0));
        return byte.has_value();
    }
    if (kind == 'u' || kind == 'U') {
        auto code = takeCode(text, kind == 'u' ? 4 : 8, 16);
        if (code && *code >= 0xD800 && *code < 0xDC00 && consumePrefix(text, "\\u"))
            code = 0x10000 + ((*code - 0xD800) << 10) + (takeCode(text, 4, 16).value_or(0) & 0x3FF);
        appendUtf8(out, std::min<char32_t>(code.value_or(0), 0x10FFFF));
        return code.has_value();
    }
    const std::size_t known = std::string_view("abfnrtv").find(kind);
    out += known == std::string_view::npos ? kind : "\a\b\f\n\r\t\v"[known];
    return true;
}

} // namespace

bool containsIgnoringCase(std::string_view text, std::string_view part)
{
    return part.empty() || !std::ranges::search(text, part, {}, toLower, toLower).empty();
}

std::string_view takeLine(std::string_view& text)
{
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    consumeSuffix(line, "\r");
    return line;
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view before(std::string_view text, std::string_view separator)
{
    return text.substr(0, text.find(separator));
}

std::string_view after(std::string_view text, std::string_view separator)
{
    const std::size_t at = text.find(separator);
    return text.substr(at == text.npos ? text.size() : at + separator.size());
}

std::string_view baseName(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == path.npos ? 0 : slash);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(separator); at != text.npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string result;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            result += separator;
        result += part;
    }
    return result;
}

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result;
    for (std::size_t at = text.find(from); !from.empty() && at != text.npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string_view leftBytes(std::string_view text, std::size_t bytes)
{
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80)
        --bytes;
    return text.substr(0, bytes);
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::optional<double> parseNumber(std::string_view text)
{
    bool ok = false;
    const double value = QByteArray::fromRawData(text.data(), qsizetype(text.size())).toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::string> takeQuoted(std::string_view& text)
{
    std::string_view rest = text;
    if (!consumePrefix(rest, "\""))
        return std::nullopt;
    std::string out;
    while (true) {
        const auto stop = std::ranges::find_if(rest, [](char c) { return c == '"' || c == '\\'; });
        if (stop == rest.end())
            return std::nullopt;
        const bool closes = *stop == '"';
        out.append(rest.begin(), stop);
        rest = std::string_view(stop + 1, rest.end());
        if (closes)
            break;
        if (!takeEscape(rest, out))
            return std::nullopt;
    }
    text = rest;
    return out;
}

std::optional<std::string> decodeBase64(std::string_view text)
{
    const auto result = QByteArray::fromBase64Encoding(QByteArray(text.data(), qsizetype(text.size())),
                                                       QByteArray::AbortOnBase64DecodingErrors);
    return result ? std::optional(result.decoded.toStdString()) : std::nullopt;
}

std::size_t utf8Length(std::string_view text)
{
    if (text.empty())
        return 0;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return 1;
    const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (length == 0 || length > text.size())
        return 0;
    char32_t code = lead & (0x7FU >> length);
    for (const char c : text.substr(1, length - 1)) {
        if ((c & 0xC0) != 0x80)
            return 0;
        code = code << 6 | char32_t(c & 0x3F);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    return overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : length;
}

std::string validUtf8(std::string_view text)
{
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = utf8Length(text);
        out += length ? text.substr(0, length) : "\xEF\xBF\xBD";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return out;
}

std::string withoutColours(std::string_view text)
{
    std::string out;
    for (std::size_t at = text.find("\x1b["); at != text.npos; at = text.find("\x1b[")) {
        out += text.substr(0, at);
        const std::size_t last = text.find_first_not_of("0123456789;?", at + 2);
        text.remove_prefix(last == text.npos ? text.size() : last + 1);
    }
    return out.append(text);
}

std::string printable(std::string_view text)
{
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const auto plain = std::ranges::find_if_not(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; });
        out.append(text.begin(), plain);
        text = std::string_view(plain, text.end());
        if (text.empty())
            break;
        const auto byte = static_cast<unsigned char>(text[0]);
        const std::size_t length = utf8Length(text);
        const bool c0 = (byte < 0x20 && byte != '\t' && byte != '\n') || byte == 0x7F;
        const bool c1 = length == 2 && byte == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0;
        constexpr std::string_view hex = "0123456789abcdef";
        const int code = length == 3 ? (byte & 0x0F) << 12 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F) : 0;
        // Line separators, and what overrides or isolates the direction of text. JSON reads the escape as the same.
        if ((code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069)) {
            out += concat("\\u20", hex[code >> 4 & 15], hex[code & 15]);
            text.remove_prefix(length);
        } else if (length == 0 || c0 || c1) {
            out += concat("\\x", hex[byte >> 4], hex[byte & 15]);
            text.remove_prefix(1);
        } else {
            out += text.substr(0, length);
            text.remove_prefix(length);
        }
    }
    return out;
}

std::string formatBytes(std::uint64_t bytes)
{
    if (bytes < 1000)
        return std::to_string(bytes) + " B";
    static constexpr std::array<std::string_view, 6> units{" kB", " MB", " GB", " TB", " PB", " EB"};
    std::uint64_t tenths = bytes / 100;
    std::size_t unit = 0;
    for (; tenths >= 10'000; ++unit)
        tenths /= 1000;
    return concat(std::to_string(tenths / 10), '.', std::to_string(tenths % 10), units[unit]);
}

} // namespace gs
