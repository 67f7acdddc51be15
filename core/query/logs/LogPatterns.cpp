#include "core/query/logs/LogPatterns.h"

#include "core/base/Text.h"
#include "core/query/logs/LogWalker.h"

namespace gs {

namespace {

/// What tells messages apart is at their start, and long ones would differ in length alone.
constexpr std::size_t mostWords = 16;
constexpr std::string_view moreWords = "…";
constexpr std::size_t mostPatterns = 5000;
constexpr std::size_t mostShapesRemembered = 100'000;

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool isNamePart(char c)
{
    return isLetter(c) || isDigit(c) || c == '-' || c == '.' || c == '_' || c == '+';
}

/// The words that must be the same for two records to be compared at all.
std::string familyOf(const LogRow& row, const std::vector<std::string_view>& words)
{
    // One source line is one statement. Other loggers do not name theirs, so the message's first word has to do.
    const auto message = std::ranges::find_if(words, [](std::string_view word) { return contains(word, "msg"); });
    const std::string_view lead = message == words.end() ? words.front() : *message;
    return concat(char(row.level), char(words.size()), row.caller().empty() ? lead : row.caller());
}

/// How many words of `shape` fit, if that is enough for the record to belong to it.
std::optional<std::size_t> likeness(const LogTemplate& shape, const std::vector<std::string_view>& words)
{
    std::size_t same = 0;
    std::size_t otherProse = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (shape.words[i].fits(words[i]))
            ++same;
        else if (std::ranges::all_of(shape.words[i].text, isLetter) && std::ranges::all_of(words[i], isLetter))
            ++otherProse;
    }
    // "request failed" and "request succeeded" are two messages, unless one statement printed both.
    const bool enough = shape.caller.empty() ? otherProse == 0 && same * 3 >= words.size() * 2
                                             : otherProse <= 2 && same * 3 >= words.size();
    return enough ? std::optional(same) : std::nullopt;
}

void widen(LogTemplate& shape, const std::vector<std::string_view>& words)
{
    for (std::size_t i = 0; i < words.size(); ++i) {
        LogTemplate::Word& word = shape.words[i];
        if (word.fits(words[i]))
            continue;
        // The key of key=value stays.
        const std::string_view common(word.text.begin(), std::ranges::mismatch(word.text, words[i]).in1);
        word.text.resize(common.find_first_of("=:") + 1);
        word.open = true;
    }
}

class Grouping {
public:
    explicit Grouping(std::vector<LogPattern>& patterns)
        : m_patterns(patterns)
    {
    }

    /// Null if there are too many patterns already.
    LogPattern* patternOf(const LogRow& row)
    {
        shapeOf(row, m_shape);
        m_key.assign(1, char(row.level)).append(row.caller()).append(" ").append(m_shape);
        if (const auto known = m_byShape.find(m_key); known != m_byShape.end())
            return &m_patterns[known->second];
        const auto number = match(row, split(m_shape, " "));
        if (number && m_byShape.size() < mostShapesRemembered)
            m_byShape.emplace(m_key, *number);
        return number ? &m_patterns[*number] : nullptr;
    }

private:
    std::optional<std::size_t> match(const LogRow& row, const std::vector<std::string_view>& words)
    {
        const std::string family = familyOf(row, words);
        std::optional<std::size_t> best;
        std::optional<std::size_t> bestLikeness;
        if (const auto members = m_families.find(family); members != m_families.end()) {
            for (const std::size_t number : members->second) {
                if (const auto same = likeness(m_patterns[number].shape, words); same > bestLikeness) {
                    best = number;
                    bestLikeness = same;
                }
            }
        }
        if (best) {
            widen(m_patterns[*best].shape, words);
        } else if (m_patterns.size() < mostPatterns) {
            best = m_families[family].emplace_back(m_patterns.size());
            LogTemplate& shape = m_patterns.emplace_back(LogPattern{{row.level, std::string(row.caller())}}).shape;
            for (const std::string_view word : words)
                shape.words.push_back({std::string(word)});
        }
        return best;
    }

    std::vector<LogPattern>& m_patterns;
    std::unordered_map<std::string, std::size_t> m_byShape;
    std::unordered_map<std::string, std::vector<std::size_t>> m_families;
    std::string m_shape;
    std::string m_key;
};

} // namespace

void shapeOf(const LogRow& row, std::string& shape)
{
    constexpr std::size_t mostBytes = 1000;
    std::string_view text = leftBytes(trimmed(row.message()), mostBytes);
    shape.clear();
    std::size_t words = 1;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        bool varies = false;
        for (; end < text.size() && isNamePart(text[end]); ++end)
            varies |= isDigit(text[end]);
        if (end > at) {
            // Times and addresses are several numbers in a row.
            if (varies && (shape.ends_with("*:") || shape.ends_with("*/") || shape.ends_with("*,")))
                shape.pop_back();
            else
                shape += varies ? "*" : text.substr(at, end - at);
            at = end;
            continue;
        }
        const char c = text[at++];
        const bool endsJsonMember = c == ',' && text.substr(at).starts_with('"');
        if (!isSpace(c))
            shape += c;
        if ((isSpace(c) || endsJsonMember) && !shape.ends_with(' ')) {
            shape += ' ';
            if (++words > mostWords) {
                shape += moreWords;
                return;
            }
        }
    }
}

bool LogTemplate::fits(const LogRow& row, std::string_view shape) const
{
    return row.level == level && row.caller() == caller
        && std::ranges::equal(words, split(shape, " "), [](const Word& word, auto other) { return word.fits(other); });
}

std::string LogTemplate::text() const
{
    std::vector<std::string> parts;
    if (!caller.empty())
        parts.push_back(caller + ']');
    for (const Word& word : words)
        parts.push_back(word.open ? word.text + '*' : word.text);
    return join(parts, " ");
}

LogPatterns LogPatterns::of(const LogView& view, const Job& job)
{
    LogPatterns result;
    Grouping grouping(result.patterns);
    LogWalker walker(view, startOf(view));
    std::uint64_t reported = 0;
    while (const auto record = job.stopped() ? std::nullopt : walker.next()) {
        if (walker.bytesRead() - reported > blockBytes)
            job.progress(reported = walker.bytesRead(), view.bytes());
        if (record->empty())
            continue;
        ++result.records;
        const LogRow& row = record->front();
        LogPattern* pattern = grouping.patternOf(row);
        if (!pattern) {
            ++result.ungrouped;
            continue;
        }
        if (pattern->count++ == 0)
            pattern->example = sourceRange(view.sources[row.source].file, row.offset, row.end());
        if (row.time) {
            const TimeRange seen = pattern->seen.value_or(TimeRange{*row.time, *row.time});
            pattern->seen = {std::min(seen.begin, *row.time), std::max(seen.end, *row.time)};
        }
    }
    std::ranges::stable_sort(result.patterns, std::greater(), &LogPattern::count);
    return result;
}

Message LogPatterns::ungroupedInWords() const
{
    return Message::tr("%n {record fits|records fit} none of the first %1 patterns.", nullptr, std::int64_t(ungrouped))
        .arg(mostPatterns);
}

Message levelInWords(LogLevel level)
{
    static const std::array words{
        Message(),           Message::tr("Debug"), Message::tr("Info"), Message::tr("Warning"), Message::tr("Error"),
        Message::tr("Fatal")};
    return words[std::size_t(level)];
}

} // namespace gs
