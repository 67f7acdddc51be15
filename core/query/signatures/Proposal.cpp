#include "core/query/signatures/Proposal.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/YamlParser.h"
#include "core/knowledge/Wording.h"
#include "core/model/logs/LogLine.h"

#include <algorithm>
#include <cctype>

namespace gs {

namespace {

/// Of a longer message the end is kept, where the cause is.
constexpr std::size_t mostWords = 16;
constexpr std::size_t mostGroups = 4;
constexpr std::size_t wordsInId = 5;

/// A word or a value, with the spaces and punctuation before it.
struct Piece {
    enum class Sort : std::uint8_t { Word, Number, Amount, Name };

    std::string_view lead;
    std::string_view text;
    Sort sort = Sort::Word;
    bool quoted = false;
};

/// A structured line has its sentence in one field, among others that change from line to line.
std::string sentenceOf(std::string_view line)
{
    static const Pattern error(R"re((?:^|[ ,{])"?err(?:or)?"?(?:=|: ?)(?="\S+ \S+ ))re");
    static const Pattern message(R"re((?:^|[ ,{])"?(?:msg|message)"?(?:=|: ?)(?=")|^(?="[^"]+ [^"]+"(?: \w+=|$)))re");
    const LogLine parsed = LogLineParser().parse(line);
    const std::string_view rest = parsed.message.empty() ? line : parsed.message;
    for (const auto& [field, text] : {std::pair(&error, line), {&message, rest}, {&message, line}}) {
        const auto found = field->find(text);
        std::string_view value
            = found ? text.substr(std::size_t((*found)[0].data() - text.data()) + (*found)[0].size()) : "";
        if (const auto sentence = takeQuoted(value); sentence && contains(plainWording(line), plainWording(*sentence)))
            return plainWording(*sentence);
    }
    return plainWording(rest);
}

Piece::Sort sortOf(std::string_view text, bool quoted)
{
    static const Pattern term(R"((?i)^(?:i/o|and/or|x509|ipv[46]|http/?2|k8s|s3|ec2|(?:read|non|re|out-of)-[a-z]+)$)");
    static const Pattern amount(R"(^\d[\d:.TZ+-]*$|^(?:[\d.]+[a-zA-Z]{1,3}){1,3}$)");
    static const Pattern address(R"(^\d+(?:\.\d+){3})");
    if (std::ranges::all_of(text, isDigit))
        return Piece::Sort::Number;
    if (amount.matches(text) && !address.matches(text))
        return Piece::Sort::Amount;
    const bool isName = quoted || (text.find_first_of("0123456789-./:@") != text.npos && !term.matches(text));
    return isName ? Piece::Sort::Name : Piece::Sort::Word;
}

std::vector<Piece> piecesOf(std::string_view wording)
{
    static const Pattern token(
        R"re((?<=")[^\s"=,]+(?="(?![\w]))|/?[\w\x80-\xff]+(?:(?:://|[-./:@+%]++)[\w\x80-\xff]+)*)re");
    std::vector<Piece> pieces;
    std::size_t end = 0;
    for (const Pattern::Match& match : token.findAll(wording)) {
        const std::string_view text = match[0];
        const auto begin = std::size_t(text.data() - wording.data());
        const std::string_view lead = wording.substr(end, begin - end);
        end = begin + text.size();
        const std::string_view rest = wording.substr(end);
        const bool quoted
            = (lead.ends_with('"') && rest.starts_with('"')) || (lead.ends_with('\'') && rest.starts_with('\''));
        pieces.push_back({lead, text, sortOf(text, quoted), quoted});
    }
    return pieces;
}

/// A pattern is quickest if it starts with a word, and gains nothing from a last number.
std::span<const Piece> tellingPart(std::span<const Piece> pieces)
{
    const auto isWord = [](const Piece& piece) { return piece.sort == Piece::Sort::Word; };
    if (std::ranges::none_of(pieces, isWord))
        return pieces.last(std::min(pieces.size(), mostWords));
    while (!isWord(pieces.back()) && !(pieces.back().sort == Piece::Sort::Name && isWord(pieces[pieces.size() - 2])))
        pieces = pieces.first(pieces.size() - 1);
    if (pieces.size() > mostWords) {
        pieces = pieces.last(mostWords);
        const auto clause = std::ranges::find_if(pieces.first(mostWords / 2),
                                                 [](const Piece& piece) { return piece.lead.ends_with(": "); });
        if (const auto skipped = std::size_t(clause - pieces.first(mostWords / 2).begin()); skipped < mostWords / 2)
            pieces = pieces.subspan(skipped);
    }
    return pieces.subspan(std::size_t(std::ranges::find_if(pieces, isWord) - pieces.begin()));
}

std::string literalPattern(std::string_view text)
{
    std::string pattern;
    for (const char c : text)
        pattern += concat(contains(R"(\^$.|?*+()[]{})", {&c, 1}) ? "\\" : "", std::string_view(&c, 1));
    return pattern;
}

std::string_view classOf(const Piece& piece, bool isLast)
{
    if (piece.sort == Piece::Sort::Number)
        return R"(\d+)";
    if (piece.sort == Piece::Sort::Amount)
        return R"(\d[\w:.+-]*)";
    if (piece.quoted)
        return piece.lead.ends_with('"') ? R"([^"]+)" : "[^']+";
    return isLast ? R"(\S*[^\s[:punct:]])" : R"(\S+)";
}

std::string unusedId(const std::vector<std::string>& words, const Knowledge& inUse)
{
    const std::string stem = words.empty() ? "my-signature" : join(words, "-");
    std::string id = stem;
    for (int number = 2; inUse.find(id); ++number)
        id = concat(stem, "-", std::to_string(number));
    return id;
}

} // namespace

Result<std::string> statementAt(const Snapshot& snapshot, const SourceRef& source)
{
    const std::uint64_t end = std::min<std::uint64_t>(source.end(), source.offset + 2 * longestWordingHalf);
    return snapshot.text(sourceRange(source.file, source.offset, end)).map([&](const std::string& text) {
        if (!snapshot.index(source.file).logs.empty())
            return std::string(before(trimmed(text), "\n"));
        const DocumentPtr document = parseYaml(text).value_or(nullptr);
        const Value root = document ? document->root() : Value();
        const Value value = root.isMap() ? root["message"] : root;
        return value.text().empty() ? text : value.string();
    });
}

SignatureDraft proposeSignature(std::string_view line, const Knowledge& inUse)
{
    SignatureDraft draft{.example = replaced(validUtf8(leftBytes(trimmed(line), 2 * longestWordingHalf)), "\n", " ")};
    const std::string sentence = sentenceOf(draft.example);
    const std::vector<Piece> all = piecesOf(sentence);
    const std::span<const Piece> pieces = tellingPart(all);
    std::vector<std::string> idWords;
    std::size_t groups = 0;
    for (const Piece& piece : pieces) {
        const bool isLast = &piece == &pieces.back();
        const std::string_view lead = &piece == &pieces.front() ? "" : piece.lead;
        std::string pattern(classOf(piece, isLast));
        std::string shown = "…";
        if (piece.sort == Piece::Sort::Word) {
            pattern = shown = piece.text;
            if (idWords.size() < wordsInId
                && std::ranges::all_of(shown, [](unsigned char c) { return std::isalnum(c) != 0; }))
                idWords.push_back(lowerCase(shown));
        } else if (piece.sort == Piece::Sort::Name && (groups < mostGroups || isLast)) {
            const std::string group = ++groups == 1 ? "item" : "item" + std::to_string(groups);
            pattern = concat("(?<", group, ">", pattern, ")");
            shown = concat("{", group, "}");
        }
        const std::string_view close = isLast && piece.quoted ? piece.lead.substr(piece.lead.size() - 1) : "";
        draft.pattern += concat(literalPattern(lead), pattern, close);
        draft.title += concat(replaced(replaced(lead, "{", "("), "}", ")"), shown, close);
    }
    if (!draft.title.empty())
        draft.title[0] = char(std::toupper(static_cast<unsigned char>(draft.title[0])));
    draft.id = unusedId(idWords, inUse);
    return draft;
}

} // namespace gs
