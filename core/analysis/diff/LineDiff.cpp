#include "core/analysis/diff/LineDiff.h"

#include "core/analysis/diff/Alignment.h"
#include "core/base/Text.h"

#include <algorithm>
#include <span>

namespace gs {

namespace {

constexpr std::size_t contextLines = 3;
/// Longer lines are encoded data rather than words.
constexpr std::size_t longestMarkedLine = 20'000;

using Pieces = std::vector<std::string_view>;

Pieces linesOf(std::string_view text)
{
    Pieces lines;
    while (!text.empty())
        lines.push_back(takeLine(text));
    return lines;
}

/// Runs of letters, of digits and of spaces, and each other character by itself.
Pieces wordsOf(std::string_view text)
{
    enum class Sort { Letter, Digit, Space, Other };
    const auto sortOf = [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        const bool isLetter = byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
        return isLetter ? Sort::Letter : isDigit(c) ? Sort::Digit : isSpace(c) ? Sort::Space : Sort::Other;
    };
    Pieces words;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        const Sort sort = sortOf(text[begin]);
        for (++end; sort != Sort::Other && end < text.size() && sortOf(text[end]) == sort;)
            ++end;
        words.push_back(text.substr(begin, end - begin));
    }
    return words;
}

/// The pieces that stay, followed by the ends of both sides.
std::vector<AlignedPair> anchorsOf(const Pieces& before, const Pieces& after)
{
    const auto ids = [](const Pieces& pieces) {
        std::vector<std::size_t> result(pieces.size());
        std::ranges::transform(pieces, result.begin(), std::hash<std::string_view>());
        return result;
    };
    std::vector<AlignedPair> anchors = alignSequences(ids(before), ids(after));
    anchors.push_back({before.size(), after.size()});
    return anchors;
}

/// Returns the number of bytes marked.
std::size_t mark(DiffLine& line, const Pieces& words, std::size_t first, std::size_t end)
{
    if (first >= end)
        return 0;
    const auto offsetOf = [&](std::size_t word) {
        return word < words.size() ? std::size_t(words[word].data() - line.text.data()) : line.text.size();
    };
    // What happens to match inside a hash or an id would only break the mark into crumbs.
    constexpr std::size_t longestBridge = 3;
    if (!line.marks.empty() && offsetOf(first) - line.marks.back().end <= longestBridge)
        line.marks.back().end = offsetOf(end);
    else
        line.marks.push_back({offsetOf(first), offsetOf(end)});
    return offsetOf(end) - offsetOf(first);
}

void markWords(DiffLine& removed, DiffLine& added)
{
    if (std::max(removed.text.size(), added.text.size()) > longestMarkedLine)
        return;
    const Pieces left = wordsOf(removed.text);
    const Pieces right = wordsOf(added.text);
    std::size_t marked = 0;
    AlignedPair at;
    for (const AlignedPair& anchor : anchorsOf(left, right)) {
        marked += mark(removed, left, at.before, anchor.before) + mark(added, right, at.after, anchor.after);
        at = {anchor.before + 1, anchor.after + 1};
    }
    // Lines that share next to nothing are different lines, and marks would only be noise.
    constexpr double mostMarked = 0.85;
    if (double(marked) > mostMarked * double(trimmed(removed.text).size() + trimmed(added.text).size()))
        removed.marks = added.marks = {};
}

/// How many of the `added` lines come before the one with the key of `removed`, which is the line to set beside it.
std::size_t linesInsertedAbove(std::string_view removed, std::span<const std::string_view> added)
{
    const std::string_view key = removed.substr(0, removed.find(':') + 1);
    const auto twin = std::ranges::find_if(added, [key](std::string_view line) { return line.starts_with(key); });
    return twin == added.end() ? 0 : std::size_t(twin - added.begin());
}

void markContext(std::vector<DiffLine>& lines)
{
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].type == DiffLine::Type::Same)
            continue;
        for (std::size_t i = at - std::min(at, contextLines); i < std::min(at + contextLines + 1, lines.size()); ++i)
            lines[i].nearChange = true;
    }
}

std::string hunkRange(std::span<const DiffLine> hunk, std::size_t DiffLine::* number)
{
    const auto isThere = [number](const DiffLine& line) { return line.*number > 0; };
    const auto first = std::ranges::find_if(hunk, isThere);
    return concat(std::to_string(first == hunk.end() ? 0 : (*first).*number), ",",
                  std::to_string(std::ranges::count_if(hunk, isThere)));
}

} // namespace

LineDiff diffLines(std::string_view before, std::string_view after)
{
    const Pieces left = linesOf(before);
    const Pieces right = linesOf(after);
    LineDiff diff;
    AlignedPair at;
    for (const AlignedPair& anchor : anchorsOf(left, right)) {
        const std::size_t removed = anchor.before - at.before;
        const std::size_t inserted = removed == 0
            ? 0
            : linesInsertedAbove(left[at.before], std::span(right).subspan(at.after, anchor.after - at.after));
        for (std::size_t i = 0; i < inserted; ++i, ++at.after)
            diff.lines.push_back({DiffLine::Type::Added, std::string(right[at.after]), 0, at.after + 1});
        const std::size_t first = diff.lines.size();
        const std::size_t added = anchor.after - at.after;
        for (; at.before < anchor.before; ++at.before)
            diff.lines.push_back({DiffLine::Type::Removed, std::string(left[at.before]), at.before + 1, 0});
        for (; at.after < anchor.after; ++at.after)
            diff.lines.push_back({DiffLine::Type::Added, std::string(right[at.after]), 0, at.after + 1});
        for (std::size_t i = 0; i < std::min(removed, added); ++i)
            markWords(diff.lines[first + i], diff.lines[first + removed + i]);
        diff.removed += removed;
        diff.added += inserted + added;
        at = {anchor.before + 1, anchor.after + 1};
        if (anchor.before < left.size())
            diff.lines.push_back({DiffLine::Type::Same, std::string(left[anchor.before]), at.before, at.after});
    }
    markContext(diff.lines);
    return diff;
}

std::string LineDiff::unified(const DiffTitles& titles) const
{
    if (same())
        return {};
    std::string text = concat("--- ", titles.before, "\n+++ ", titles.after, "\n");
    for (auto first = std::ranges::find(lines, true, &DiffLine::nearChange); first != lines.end();) {
        const auto end = std::ranges::find(first, lines.end(), false, &DiffLine::nearChange);
        const std::span hunk(first, end);
        text += concat("@@ -", hunkRange(hunk, &DiffLine::beforeNumber), " +", hunkRange(hunk, &DiffLine::afterNumber),
                       " @@\n");
        for (const DiffLine& line : hunk)
            text += concat(" -+"[std::size_t(line.type)], line.text, "\n");
        first = std::ranges::find(end, lines.end(), true, &DiffLine::nearChange);
    }
    return text;
}

} // namespace gs
