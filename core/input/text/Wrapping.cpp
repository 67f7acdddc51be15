#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/text/Steps.h"

#include <algorithm>

namespace gs::text {

namespace {

constexpr std::size_t narrowestMargin = 60;
constexpr std::size_t usualMargin = 80;
constexpr std::size_t widestMargin = 250;
constexpr std::size_t columnGap = 3;

std::size_t widthOf(std::string_view line)
{
    return std::size_t(std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; }));
}

/// Where the cells of a table's row start, but for the first.
std::vector<std::size_t> cellStarts(std::string_view line)
{
    std::vector<std::size_t> starts;
    for (std::size_t at = line.find("  "); (at = line.find_first_not_of(' ', at)) != line.npos;
         at = line.find("  ", at))
        starts.push_back(at);
    return starts;
}

bool areRowsOfOneTable(std::string_view one, std::string_view other)
{
    const std::vector<std::size_t> ours = cellStarts(one);
    const std::vector<std::size_t> theirs = cellStarts(other);
    if (ours.empty() || theirs.empty() || one.find_first_not_of(' ') != other.find_first_not_of(' '))
        return false;
    return std::ranges::count(ours, theirs[0]) + std::ranges::count(theirs, ours[0]) > 0;
}

bool isHeading(std::string_view line)
{
    static const Pattern heading(R"(^(?:\d+:)?(?:NAME|NAMESPACE|LAST SEEN|EVENT)  +[A-Z])");
    return heading.matches(line);
}

/// `line` is plainly not the rest of the line that began with `start`.
bool startsAnew(std::string_view line, std::string_view start)
{
    static const Pattern opening(concat(
        R"(^(?:$|)", logLineStart,
        R"(|[$#>%] |\[pod/|\[[^\]]+\] ?[$#] |\S*@\S*[$#] |(?:oc|kubectl) |```|\{(?:code|noformat)|---$|\.\.\.$|[\[\]{}],?$|\|)"
        R"re(|\d+(?::(?!\d\d\b)|- )|(?:  +|- |  +- )"?[A-Za-z][\w ./-]*"?:(?: |$)|  +(?:- |[\]}],?$))re"
        R"(| *(?:\d+[smhd]\w* +)?(?:Normal|Warning) +[A-Z])"
        R"(|(?:apiVersion|kind|metadata|spec|status|items|data):(?: |$)|[A-Z][\w -]*:(?:  |$)))"));
    constexpr std::size_t sharedPrefix = 8;
    return opening.matches(line) || isHeading(line) || areRowsOfOneTable(line, start)
        || (!line.starts_with(' ') && line.size() > sharedPrefix && start.starts_with(line.substr(0, sharedPrefix)));
}

/// People break their own sentences where they like, and those read as well either way.
bool isOutput(std::string_view line)
{
    static const Pattern output(
        concat(R"(^(?:  |- |\[pod/|\$ |(?:ERROR|FATAL|INFO|WARNING) )|\S  +\S.*  \S|^[A-Z][\w -]*:  |(?<![^ :]))",
               logLineStart));
    return output.matches(line);
}

struct Break {
    std::string_view feed;
    std::string_view joint;
};

struct Breaks {
    std::vector<Break> all;
    std::size_t telling = 0; ///< Those that nothing but wrapping explains.
    std::size_t shortOfMargin = 0; ///< Lines that ended early because their next word did not fit.
    bool keepsSpaces = false; ///< Some break has a space beside it, as a break between words has not.
};

/// Lines that are all alike break between words at one width too, but that is seldom a round one.
bool isRound(std::size_t margin)
{
    return margin % 10 == 0 || margin == 72 || margin == 132;
}

/// A terminal fills each line to the margin. One log line that goes on without a header is enough to show that.
Breaks breaksWithinWords(const std::vector<std::string_view>& lines, std::size_t margin)
{
    static const Pattern logLine(concat("^", logLineStart));
    static const Pattern sentence(R"(^(?:[A-Z][a-z]*,? [a-z]|\s\s|\t))");
    Breaks breaks;
    std::string_view start = lines[0];
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (widthOf(lines[i - 1]) != margin || startsAnew(lines[i], start)) {
            start = lines[i];
            continue;
        }
        breaks.all.push_back({{lines[i].data() - 1, 1}, ""});
        breaks.keepsSpaces = breaks.keepsSpaces || lines[i - 1].ends_with(' ') || lines[i].starts_with(' ');
        // YAML continues its own long values on indented lines.
        if ((isOutput(start) || contains(start, ": ") || start.data() != lines[i - 1].data())
            && (!lines[i].starts_with("  ") || !start.starts_with("  ")))
            breaks.telling += isRound(margin) && logLine.matches(start) && !sentence.matches(lines[i]) ? 3U : 1U;
    }
    return breaks;
}

/// The heading of the table that a line may be a row of.
struct Heading {
    std::size_t columns = 0;
    bool wrapped = false;
    bool endsInMessage = false;
};

/// Mail moves the first word that does not fit to the next line.
Breaks breaksBetweenWords(const std::vector<std::string_view>& lines, std::size_t margin)
{
    static const Pattern sentence(R"(^(?:[A-Z][a-z]*,? [a-z]|[A-Z]\w+(?:Degraded|Available|Progressing): ))");
    static const Pattern titles(R"(^[A-Z][A-Z ()-]+$)");
    const auto overflows = [&](std::size_t i, std::size_t gap) {
        return i < lines.size() && widthOf(lines[i - 1]) + gap + widthOf(before(trimmed(lines[i]), " ")) > margin;
    };
    Breaks breaks;
    Heading heading;
    std::size_t first = 0;
    std::size_t cells = 0; // so far in the line that starts at `first`
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string_view start = lines[first];
        const std::string_view last = lines[i - 1];
        const std::string_view line = lines[i];
        cells += cellStarts(last).size() + 1;
        const bool inHeading = isHeading(start);
        if (inHeading)
            heading = {cells, first < i - 1, last.ends_with("MESSAGE")};
        else if (first == i - 1 && cells < 3)
            heading = {};
        // The space that a break swallows in a table is as wide as its column needs.
        const bool lacksCells = inHeading ? titles.matches(line) : heading.wrapped && cells < heading.columns;
        const bool keptSpace = last.ends_with(' ');
        const bool fills = (lacksCells || overflows(i, cells > 2 ? columnGap : 1))
            && (!line.starts_with(' ') || (keptSpace && cells > 2)) && !startsAnew(line, start);
        breaks.shortOfMargin += fills && widthOf(last) < margin ? 1 : 0;
        const bool inParagraph = first < i - 1 || (overflows(i + 1, 1) && overflows(i + 2, 1));
        if (!fills || !(inParagraph || isOutput(start))
            || (!keptSpace && !inParagraph && breaks.all.size() < 2 && sentence.matches(line))) {
            first = i;
            cells = 0;
            continue;
        }
        const bool cutWord = isRound(margin) && widthOf(last) == margin && !contains(last, " ");
        breaks.all.push_back({{line.data() - 1, 1}, keptSpace || cutWord ? "" : " "});
        breaks.telling += cells < heading.columns || heading.endsInMessage || keptSpace ? 2 : 1;
    }
    return breaks;
}

} // namespace

void undoWrapping(Rewrite& text, const Traits& /*traits*/)
{
    std::vector<std::string_view> lines;
    std::size_t margin = 0;
    for (std::string_view rest = text.source(); !rest.empty();) {
        const std::string_view line = lines.emplace_back(takeLine(rest));
        if (line.size() > margin && contains(trimmed(line), " "))
            margin = std::max(margin, widthOf(line));
        if (margin > widestMargin)
            return;
    }
    if (margin < narrowestMargin)
        return;
    const Breaks within = breaksWithinWords(lines, margin);
    const Breaks between = breaksBetweenWords(lines, margin);
    const bool isMargin = isRound(margin) || within.keepsSpaces;
    const bool filled = isMargin && within.telling >= (margin == usualMargin ? 1 : 3)
        && within.all.size() > 2 * between.shortOfMargin;
    if (!filled && between.telling < (margin <= usualMargin ? 2 : 6))
        return;
    for (const Break& one : filled ? within.all : between.all)
        text.replace(one.feed, one.joint);
}

} // namespace gs::text
