#include "core/export/redaction/ValueText.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

namespace gs {

namespace {

constexpr std::size_t npos = std::string_view::npos;
/// The API server stores nothing larger, so a search for the end of a value or object can stop there.
constexpr std::size_t largestObjectBytes = std::size_t(3) * 1024 * 1024;

bool isOneOf(std::string_view text, std::size_t at, std::string_view characters)
{
    return at < text.size() && characters.find(text[at]) != npos;
}

std::size_t skip(std::string_view text, std::size_t at, std::string_view characters)
{
    return std::min(text.find_first_not_of(characters, at), text.size());
}

std::size_t lineBegin(std::string_view text, std::size_t at)
{
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::size_t lineEnd(std::string_view text, std::size_t at)
{
    return std::min(text.find('\n', at), text.size());
}

std::size_t indentOf(std::string_view text, std::size_t line)
{
    const std::size_t first = skip(text, line, " \r");
    return first == text.size() || text[first] == '\n' ? npos : first - line;
}

/// The end of the lines after `at` that are blank or indented by at least `indent`.
std::size_t blockEnd(std::string_view text, std::size_t at, std::size_t indent)
{
    std::size_t end = lineEnd(text, at);
    while (end < text.size() && indentOf(text, end + 1) >= indent && !text.substr(end + 1).starts_with("---"))
        end = lineEnd(text, end + 1);
    return end;
}

/// A string's opening quote, with the backslashes that its depth inside other strings gives it.
std::string_view quoteAt(std::string_view text, std::size_t at)
{
    const std::size_t quote = skip(text, at, "\\");
    return isOneOf(text, quote, "\"'") ? text.substr(at, quote + 1 - at) : std::string_view();
}

/// Where the same quote stands again at the same depth, or npos.
std::size_t closingQuote(std::string_view text, std::size_t from, std::string_view quote)
{
    const std::size_t depth = quote.size() - 1;
    for (std::size_t at = text.find(quote.back(), from); at != npos; at = text.find(quote.back(), at + 1)) {
        if (quote == "'") {
            if (!isOneOf(text, at + 1, "'"))
                return at;
            ++at;
        } else if ((at - 1 - text.find_last_not_of('\\', at - 1)) % (2 * quote.size()) == depth) {
            return at - depth;
        }
    }
    return npos;
}

std::string_view quotedScalar(std::string_view text, std::string_view quote, bool isMember)
{
    const std::size_t begin = endIn(text, quote);
    // In `"message": "bad token: ", ...` the quote closes the string that holds the key.
    if (!isMember && (begin == text.size() || isOneOf(text, begin, ",}] \r\n")))
        return {};
    const std::size_t end
        = closingQuote(text.substr(0, isMember ? begin + largestObjectBytes : lineEnd(text, begin)), begin, quote);
    return text.substr(begin, (end == npos ? lineEnd(text, begin) : end) - begin);
}

/// The rest of the line and those indented below it, unless a string around all this ends first.
std::string_view yamlScalar(std::string_view text, std::size_t begin, std::size_t keyColumn)
{
    static const Pattern outerEnd(R"re((?m)\\*+(?:"(?:[,}\]]|\r?$)|'\r?$)|\\\r?$)re");
    const std::string_view value = text.substr(begin, blockEnd(text, begin, keyColumn + 1) - begin);
    const bool isBlock = isOneOf(value, 0, "|>") && !contains(value, "\",\"");
    const auto end = isBlock ? std::nullopt : outerEnd.find(value);
    return trimmed(end ? value.substr(0, offsetIn(value, end->front())) : value);
}

std::string_view wordScalar(std::string_view text, std::size_t begin, bool inQuery)
{
    std::string_view word = text.substr(begin);
    word = word.substr(0, word.find_first_of(inQuery ? " \t\r\n\"'\\&" : " \t\r\n\"'\\"));
    return word.substr(0, word.find_last_not_of(",;:)]}") + 1);
}

std::vector<std::string_view> scalarsInBrackets(std::string_view text, std::size_t open)
{
    std::vector<std::string_view> scalars;
    const bool isList = text[open] == '[';
    for (std::size_t at = open + 1; at < text.size() && !isOneOf(text, at, "}]");) {
        const bool afterKey = text[text.find_last_not_of(" \r\n", at - 1)] == ':';
        std::string_view scalar;
        if (const std::string_view quote = quoteAt(text, at); !quote.empty()) {
            scalar = quotedScalar(text, quote, true);
            at = endIn(text, scalar) + quote.size();
        } else if (isOneOf(text, at, " \t\r\n,:\\")) {
            ++at;
        } else {
            scalar = text.substr(at, text.find_first_of(afterKey ? ",}]\n" : ",:}]\n", at) - at);
            at += scalar.size();
        }
        if (!scalar.empty() && (isList || afterKey))
            scalars.push_back(trimmed(scalar));
    }
    return scalars;
}

/// The position after the bracket that is left open when going from `at` in `step`s, or the end of the search.
std::size_t unmatchedBrace(std::string_view text, std::size_t at, int step)
{
    int depth = 0;
    for (std::size_t gone = 0; gone < largestObjectBytes && depth >= 0; ++gone) {
        if (step < 0 ? at == 0 : at == text.size())
            break;
        const char c = step < 0 ? text[--at] : text[at++];
        depth += c == '{' ? step : c == '}' ? -step : 0;
    }
    return at;
}

} // namespace

bool startsLine(std::string_view text, std::size_t at)
{
    const std::size_t previous = at == 0 ? npos : text.find_last_not_of(" \t-", at - 1);
    return previous == npos || text[previous] == '\n';
}

std::vector<KeyText> keysIn(std::string_view text)
{
    const auto isKeyCharacter
        = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '-' || c == '/'; };
    std::vector<KeyText> keys;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if ((text[at] != ':' && text[at] != '=') || (at + 1 < text.size() && text[at + 1] == text[at]))
            continue;
        std::size_t end = at - (text[at - 1] == ' ');
        const bool quoted = end > 0 && isOneOf(text, end - 1, "\"'");
        for (end -= quoted; quoted && end > 0 && text[end - 1] == '\\';)
            --end;
        std::size_t begin = end;
        while (begin > 0 && isKeyCharacter(text[begin - 1]))
            --begin;
        if (begin < end
            && (isLetter(text[end - 1]) || (isLetter(text[begin]) && text[at] == '=')
                || (isLetter(text[begin]) && startsLine(text, begin))))
            keys.push_back(
                {text.substr(begin, end - begin), at + 1, quoted || text[at] == '=' || startsLine(text, begin)});
    }
    return keys;
}

std::string_view scalarAfter(std::string_view text, std::size_t key, std::size_t from)
{
    static const Pattern member(R"(^(?:-|[^\s:]++:)(?:\s|$))");
    const bool keyIsQuoted = key > 0 && isOneOf(text, key - 1, "\"'") && isOneOf(text, from - 2, "\"' ");
    const bool isYaml = text[from - 1] == ':' && startsLine(text, key);
    const std::size_t column = isYaml ? key - lineBegin(text, key) : 0;
    std::size_t begin = skip(text, from, keyIsQuoted ? " \t\r\n" : " \t\r");
    if (isYaml && isOneOf(text, begin, "\n") && indentOf(text, begin + 1) != npos
        && indentOf(text, begin + 1) > column) {
        begin = skip(text, begin + 1, " ");
        if (member.matches(text.substr(begin)))
            return {};
    }
    if (begin == text.size() || isOneOf(text, begin, "\n{[")
        || (text[from - 1] == '=' && begin > from && !isOneOf(text, from - 2, " ")))
        return {};
    if (const std::string_view quote = quoteAt(text, begin); !quote.empty())
        return quotedScalar(text, quote, keyIsQuoted || isYaml);
    // Without quotes, JSON has only numbers and constants.
    if (keyIsQuoted && text[from - 1] == ':' && text[key - 1] == '"')
        return {};
    return isYaml ? yamlScalar(text, begin, column) : wordScalar(text, begin, key > 0 && isOneOf(text, key - 1, "?&"));
}

std::vector<std::string_view> scalarsBelow(std::string_view text, std::size_t key, std::size_t from)
{
    static const Pattern entry(R"(^(?:-|\S+?:)(?=\s|$))");
    const std::size_t first = skip(text, from, " \t\r");
    if (isOneOf(text, first, "{["))
        return scalarsInBrackets(text, first);
    std::vector<std::string_view> scalars;
    if (!isOneOf(text, first, "\n") || !startsLine(text, key))
        return scalars;
    const std::size_t column = key - lineBegin(text, key);
    for (std::size_t line = first + 1; line < text.size();) {
        const std::size_t at = skip(text, line, " ");
        // YAML does not indent a list under its key.
        if (indentOf(text, line) < column + (text.substr(at).starts_with("- ") ? 0 : 1))
            break;
        std::size_t end = at;
        if (const auto match = entry.find(text.substr(at, lineEnd(text, at) - at))) {
            const std::string_view scalar = scalarAfter(text, at, endIn(text, match->front()));
            if (!scalar.empty()) {
                scalars.push_back(scalar);
                end = endIn(text, scalar);
            }
        }
        line = lineEnd(text, end) + 1;
    }
    return scalars;
}

std::string_view mapAround(std::string_view text, std::size_t key)
{
    if (!startsLine(text, key)) {
        const std::size_t begin = unmatchedBrace(text, key, -1);
        return text.substr(begin, unmatchedBrace(text, key, 1) - begin);
    }
    std::size_t begin = lineBegin(text, key);
    const std::size_t column = key - begin;
    while (begin > 0 && indentOf(text, begin) >= column && !text.substr(begin).starts_with("---"))
        begin = lineBegin(text, begin - 1);
    return text.substr(begin, blockEnd(text, key, column) - begin);
}

} // namespace gs
