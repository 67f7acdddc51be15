#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/text/Steps.h"

#include <algorithm>

namespace gs::text {

namespace {

enum Group : std::uint8_t { Space = 1, Invisible, DoubleQuote, SingleQuote, Dash, Dashes };

/// Finds the lines that hold no straight quotation mark. All questions about one line cost one search.
class StraightQuotes {
public:
    explicit StraightQuotes(std::string_view text)
        : m_text(text)
    {
    }

    /// The line around `part` if it has none, and otherwise nothing.
    std::string_view lineWithout(std::string_view part)
    {
        if (const auto at = std::size_t(part.data() - m_text.data()); at >= m_lineEnd) {
            const std::size_t begin = m_text.rfind('\n', at) + 1;
            m_lineEnd = std::min(m_text.find('\n', at), m_text.size());
            m_line = m_text.substr(begin, m_lineEnd - begin);
            if (contains(m_line, "\""))
                m_line = {};
        }
        return m_line;
    }

private:
    std::string_view m_text;
    std::string_view m_line;
    std::size_t m_lineEnd = 0;
};

} // namespace

void undoTypography(Rewrite& text, const Traits& traits)
{
    static const Pattern odd(
        R"((\xC2\xA0|\xE2\x80[\x80-\x8A\xAF])|(\xE2\x80[\x8B\x8E\x8F]|\xE2\x81\xA0|\xC2\xAD)|(\xE2\x80[\x9C-\x9E])|(\xE2\x80[\x98\x99]))"
        R"(|(?<![^ \n\xA0])(?:(\xE2\x80\x93(?=[a-zA-Z]\b|(?: |\xC2\xA0)[a-z][\w./-]*:(?: |\xC2|\n))|\xE2\x80\x91)|(\xE2\x80[\x93\x94](?=[a-z]{2}))))");
    static const Pattern quotedWord(R"(^[ -]*[\w./-]+: \xE2\x80[\x9C-\x9E][\w.:+-]*\xE2\x80[\x9C\x9D] *$)");
    static const Pattern opensScalar(R"([:-](?: |\xC2\xA0)\xE2\x80\x98)");
    const std::string_view source = text.source();
    if (!contains(source, "\xC2") && !contains(source, "\xE2"))
        return;
    const std::vector<Pattern::Match> found = odd.findAll(source);
    // In YAML and JSON a curly mark is content, unless marks of that kind have taken over from the straight ones.
    const auto prevail = [&](Group group, char straight) {
        return std::ranges::count_if(found, [group](const Pattern::Match& match) { return !match[group].empty(); })
            > std::ranges::count(source, straight);
    };
    const bool doubles = traits.handled && prevail(DoubleQuote, '"');
    const bool singles
        = traits.handled && prevail(SingleQuote, '\'') && (!traits.isData || opensScalar.matches(source));
    const bool dashes = traits.handled && (!traits.isData || doubles || singles);
    StraightQuotes quotes(source);
    const auto wasStraight = [&](std::string_view mark) {
        const std::string_view line = quotes.lineWithout(mark);
        return !line.empty() && (!traits.isData || quotedWord.matches(line));
    };
    for (const Pattern::Match& match : found) {
        if (!match[Space].empty() && traits.hasOddSpaces)
            text.replace(match[0], " ");
        else if (!match[Invisible].empty() && traits.handled)
            text.replace(match[0], "");
        else if (!match[DoubleQuote].empty() && (doubles || (traits.handled && wasStraight(match[0]))))
            text.replace(match[0], "\"");
        else if (!match[SingleQuote].empty() && singles)
            text.replace(match[0], "'");
        else if (dashes && (!match[Dash].empty() || !match[Dashes].empty()))
            text.replace(match[0], match[Dash].empty() ? "--" : "-");
    }
}

} // namespace gs::text
