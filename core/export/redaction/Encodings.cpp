#include "core/export/redaction/Encodings.h"

#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/export/redaction/ValueText.h"
#include "core/input/Decoders.h"

namespace gs {

namespace {

using Form = EncodedText::Form;

constexpr std::size_t mostInflatedBytes = 16 * limits::mebibyte;
/// Shorter random text cannot be told from an identifier.
constexpr std::size_t shortestOpaque = 32;

bool isText(std::string_view bytes)
{
    while (!bytes.empty()) {
        const auto first = static_cast<unsigned char>(bytes[0]);
        const std::size_t length = first < ' ' && !isSpace(bytes[0]) ? 0 : utf8Length(bytes);
        if (length == 0)
            return false;
        bytes.remove_prefix(length);
    }
    return true;
}

std::string inflated(std::string bytes)
{
    FunctionStream source = streamOf(memoryContent(std::move(bytes)));
    const auto stream = decodedStream(source, Wrapping::Gzip);
    std::string text;
    std::string block(blockBytes, '\0');
    for (std::size_t count = 0; text.size() < mostInflatedBytes && (count = stream->read(block)) > 0;)
        text.append(block, 0, count);
    return text;
}

/// Random base64 changes between upper case, lower case and digits at two characters in three. Identifiers and paths
/// do not, and hexadecimal digests have no capitals.
bool looksRandom(std::string_view text)
{
    enum Class : std::uint8_t { Lower, Upper, Digit, Separator };
    const auto classOf = [](char c) {
        return isLetter(c) ? (c >= 'a' ? Lower : Upper) : isDigit(c) ? Digit : Separator;
    };
    std::array<std::size_t, 4> counts{};
    std::size_t changes = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        ++counts[classOf(text[i])];
        changes += i > 0 && classOf(text[i]) != classOf(text[i - 1]);
    }
    const auto percent = [&](std::size_t count) { return count * 100 / text.size(); };
    const bool mixed = percent(counts[Lower]) >= 12 && percent(counts[Upper]) >= 20 && percent(counts[Separator]) <= 14;
    // The zeros and small numbers of a structure become runs of capitals.
    constexpr std::size_t pemLineLength = 64;
    const bool structured = text.size() >= pemLineLength && percent(counts[Upper]) >= 45;
    return mixed && (structured || percent(changes) >= (counts[Digit] > 0 ? 45U : 55U));
}

std::string percentDecoded(std::string_view text)
{
    return QByteArray::fromPercentEncoding(QByteArray(text.data(), qsizetype(text.size()))).toStdString();
}

void findDataUrls(std::string_view text, std::vector<EncodedText>& found)
{
    static const Pattern url(
        R"re(\bdata:(?:[\w.+-]++/[\w.+-]++)?+((?:;[\w=.-]++)*+),((?:[^\s"\\']|'++(?![\r\n]|\z))++))re");
    for (const Pattern::Match& match : url.findAll(text)) {
        const std::string payload = percentDecoded(match[2]);
        found.push_back({match[2], Form::Opaque, match[1].ends_with(";base64") ? textInBase64(payload) : payload});
    }
}

/// A value may lie across the break, so the lines cannot be judged one by one.
void findWrappedBase64(std::string_view text, std::vector<EncodedText>& found)
{
    static const Pattern wrapped(
        R"re((?<![A-Za-z\d+/])(?:[A-Za-z\d+/]{60,80}+[ \r]*+\n[ \t]*+)++(?:[A-Za-z\d+/]++={0,2}(?=[\\ \r"']*+(?:\n|\z)))?)re");
    for (const Pattern::Match& match : wrapped.findAll(text)) {
        std::string joined(match[0]);
        std::erase_if(joined, isSpace);
        if (contains(trimmed(match[0]), "\n") && looksRandom(joined))
            found.push_back({trimmed(match[0]), Form::Opaque, textInBase64(joined)});
    }
}

void findBase64(std::string_view text, std::vector<EncodedText>& found)
{
    // Names are in lower case, and text that is encoded always has a capital.
    static const Pattern run(
        R"((?<![A-Za-z\d+/])(?=[a-z\d+/]*+[A-Z])(?:[A-Za-z\d+/]{8,}+={0,2}|[A-Za-z\d+/]{6,}+==?))");
    static const Pattern urlSafe(R"((?<![\w-])(?=[A-Za-z\d]*+[_-])(?=[a-z\d_-]*+[A-Z])[\w-]{40,}+={0,2})");
    static const Pattern login(R"(^[\w.+|@-]{2,}:(?!//)\S{4,}\n?\z)");
    for (const Pattern* pattern : {&run, &urlSafe}) {
        for (auto match = pattern->find(text); match; match = pattern->find(text, endIn(text, match->front()))) {
            const std::string_view word = match->front();
            std::string decoded = textInBase64(word);
            if (const bool isLogin = login.matches(decoded); isLogin || word.starts_with("H4sI"))
                found.push_back({word, Form::Opaque, std::move(decoded), isLogin});
            else if (!decoded.empty())
                found.push_back({word, Form::Base64, std::move(decoded)});
            else if (word.size() >= shortestOpaque && looksRandom(word))
                found.push_back({word, Form::Opaque, {}});
        }
    }
}

/// Go prints a []byte as numbers: "[104 105]" with %v, and "{0x68, 0x69}" with %#v.
void findByteLists(std::string_view text, std::vector<EncodedText>& found)
{
    static const Pattern list(
        R"((?<=\[)(?:\d{1,3}+ ){11,}+\d{1,3}+(?=\])|(?<=\{)(?:0x[\da-f]{1,2}+, ){7,}+0x[\da-f]{1,2}+)");
    for (const Pattern::Match& match : list.findAll(text)) {
        std::string bytes;
        for (const std::string_view number : split(match[0], " "))
            bytes += char(std::strtol(std::string(number).c_str(), nullptr, 0));
        if (isText(bytes))
            found.push_back({match[0], Form::Opaque, std::move(bytes)});
    }
}

void findPercentEncoding(std::string_view text, std::vector<EncodedText>& found)
{
    static const Pattern word(R"((?<![\w.~+%-])[\w.~+-]*+%[\da-fA-F]{2}[\w.~+%-]*+)");
    for (const Pattern::Match& match : word.findAll(text))
        found.push_back({match[0], Form::Percent, percentDecoded(match[0])});
}

} // namespace

std::vector<EncodedText> findEncodedText(std::string_view text)
{
    std::vector<EncodedText> found;
    findDataUrls(text, found);
    findWrappedBase64(text, found);
    findBase64(text, found);
    findByteLists(text, found);
    findPercentEncoding(text, found);
    return found;
}

std::string encodedAs(EncodedText::Form form, std::string_view bytes)
{
    const QByteArray plain(bytes.data(), qsizetype(bytes.size()));
    return (form == Form::Percent ? plain.toPercentEncoding() : plain.toBase64()).toStdString();
}

std::string textInBase64(std::string_view base64)
{
    std::string standard(base64);
    std::ranges::replace(standard, '-', '+');
    std::ranges::replace(standard, '_', '/');
    std::string bytes = decodeBase64(standard).value_or("");
    if (wrappingOf(bytes) == Wrapping::Gzip)
        bytes = inflated(std::move(bytes));
    return isText(bytes) ? bytes : std::string();
}

} // namespace gs
