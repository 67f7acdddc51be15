#include "core/query/palette/Ranking.h"

#include "core/base/Text.h"

namespace gs {

namespace {

enum Fit : std::uint8_t { None = 0, Initials = 1, Within = 2, WordStart = 4, WholeWord = 6, Start = 7, Whole = 12 };

bool startsWord(std::string_view text, std::size_t at)
{
    const auto inWord = [](char c) { return isDigit(c) || (c >= 'a' && c <= 'z') || (c & 0x80); };
    return at == 0 || at == text.size() || !inWord(text[at - 1]) || !inWord(text[at]);
}

Fit fitOf(std::string_view text, std::string_view word)
{
    if (text.starts_with(word))
        return text.size() == word.size() ? Whole : Start;
    Fit best = None;
    for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1))
        best = std::max(best,
                        !startsWord(text, at)                    ? Within
                            : startsWord(text, at + word.size()) ? WholeWord
                                                                 : WordStart);
    return best;
}

bool hasInitials(std::string_view title, std::string_view word)
{
    constexpr std::size_t fewestInitials = 3;
    if (word.size() < fewestInitials)
        return false;
    std::string initials;
    for (std::size_t at = 0; at < title.size(); ++at) {
        if (at == 0 || title[at - 1] == '-' || title[at - 1] == ' ')
            initials += title[at];
    }
    return contains(initials, word);
}

/// 0 if a word is missing.
int scoreOf(const Pickable& entry, const std::vector<std::string_view>& words)
{
    const std::string title = lowerCase(entry.title);
    const std::string detail = lowerCase(entry.detail);
    int score = 1;
    for (const std::string_view word : words) {
        const int fit = std::max(2 * fitOf(title, word), int(fitOf(detail, word)));
        if (fit == None && !hasInitials(title, word))
            return 0;
        score += std::max<int>(fit, Initials);
    }
    return score;
}

} // namespace

std::vector<std::size_t> rankEntries(const std::vector<Pickable>& entries, std::string_view query, const Job& job)
{
    // People paste "namespace/name" and "pod/name".
    const std::string lowered = replaced(lowerCase(query), "/", " ");
    std::vector<std::string_view> words = split(lowered, " ");
    std::erase(words, std::string_view());
    std::vector<int> scores(entries.size());
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < entries.size() && !job.stopped(); ++i) {
        scores[i] = words.empty() ? 1 : scoreOf(entries[i], words);
        if (scores[i] > 0)
            order.push_back(i);
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return scores[i]; });
    return order;
}

} // namespace gs
