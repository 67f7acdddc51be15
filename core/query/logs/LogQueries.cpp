#include "core/query/logs/LogQueries.h"

#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/query/search/LineBlocks.h"

#include <ranges>

namespace gs {

using namespace std::chrono_literals;

namespace {

/// The first row that has `reached` a goal, given which pages start before it. Both go one way only.
std::optional<std::uint64_t> firstRowReaching(const LogIndex& index,
                                              const std::function<bool(std::size_t)>& startsBefore,
                                              const std::function<bool(const LogRow&)>& reached)
{
    if (index.rowCount() == 0)
        return std::nullopt;
    const auto later = std::views::iota(std::size_t(1), index.pageCount());
    const std::size_t page = std::size_t(std::ranges::partition_point(later, startsBefore) - later.begin());
    std::uint64_t found = index.firstRowOf(page + 1);
    index.visitPage(page, [&](std::uint64_t number, const LogRow& row) {
        found = reached(row) ? number : found;
        return found != number;
    });
    if (found < index.rowCount())
        return found;
    return index.complete() ? std::optional(found - 1) : std::nullopt;
}

std::optional<std::uint64_t> rowAtPlace(const LogIndex& index, std::size_t source, std::uint64_t offset)
{
    return firstRowReaching(
        index, [&](std::size_t page) { return index.startOf(page, source).offset <= offset; },
        [&](const LogRow& row) { return row.source == source && row.end() >= offset; });
}

std::optional<std::uint64_t> rowAtTime(const LogIndex& index, Time time)
{
    const auto startsBefore = [&](std::size_t page) {
        std::optional<Time> first;
        index.visitPage(page, [&](std::uint64_t, const LogRow& row) { return !(first = row.time); });
        return !first || *first < time;
    };
    const auto next
        = firstRowReaching(index, startsBefore, [&](const LogRow& row) { return row.time && *row.time >= time; });
    if (next.value_or(0) == 0)
        return next;
    const auto distanceOf = [&](std::uint64_t wanted) {
        Duration distance = Duration::max();
        index.visitPage(index.pageOf(wanted), [&](std::uint64_t number, const LogRow& row) {
            if (number == wanted && row.time)
                distance = abs(*row.time - time);
            return number < wanted;
        });
        return distance;
    };
    return distanceOf(*next - 1) < distanceOf(*next) ? *next - 1 : *next;
}

/// Whether a page of a single log can hold a match. Scanning its bytes is many times quicker than making its rows.
bool mayMatch(const LogIndex& index, std::size_t page, LineMatcher& matcher, LineBlocks& blocks)
{
    // Under a filter, a page's few rows can be followed by gigabytes that are hidden.
    if (index.view().sources.size() > 1 || !index.view().filter.empty() || page == 0 || page + 1 == index.pageCount())
        return true;
    bool found = false;
    const auto read = blocks.readShare(index.view().contentOf(0), index.startOf(page, 0).offset - 1,
                                       index.startOf(page + 1, 0).offset - 1, [&](std::string_view text, auto) {
                                           // Rows come without the carriage return, which would stand in the way of a
                                           // "$".
                                           found = contains(text, "\r") || !matcher.matchingLines(text).empty();
                                           return !found;
                                       });
    return found || !read;
}

} // namespace

std::optional<std::uint64_t> rowOf(const LogIndex& index, const LogTarget& target)
{
    const std::vector<Log>& sources = index.view().sources;
    const auto holder = std::ranges::find_if(sources, [&](const Log& log) {
        return log.file == target.place.file && log.begin <= target.place.offset && target.place.offset <= log.end;
    });
    const std::size_t source = holder == sources.end() ? 0 : std::size_t(holder - sources.begin());
    if (target.line)
        return firstRowReaching(
            index, [&](std::size_t page) { return index.startOf(page, source).line <= *target.line; },
            [&](const LogRow& row) { return row.source == source && row.line >= *target.line; });
    if (holder != sources.end())
        return rowAtPlace(index, source, target.place.offset);
    if (target.time)
        return rowAtTime(index, *target.time);
    return index.complete() && index.rowCount() > 0 ? std::optional(index.rowCount() - 1) : std::nullopt;
}

std::optional<std::uint64_t> nextMatch(const LogIndex& index, const std::optional<LinePattern>& pattern,
                                       std::uint64_t from, Direction direction, const Job& job)
{
    if (index.rowCount() == 0)
        return std::nullopt;
    std::optional<LineMatcher> matcher;
    if (pattern)
        matcher.emplace(*pattern);
    from %= index.rowCount();
    const bool forwards = direction == Direction::Forwards;
    const std::size_t pages = index.pageCount();
    std::optional<std::uint64_t> found;
    LineBlocks blocks;
    // The first page comes again at the end, for its rows on the other side of `from`.
    for (std::size_t step = 0; step <= pages && !found && !job.stopped(); ++step) {
        const std::size_t page = (index.pageOf(from) + (forwards ? step : pages - step)) % pages;
        job.progress(step, pages);
        if (matcher && !mayMatch(index, page, *matcher, blocks))
            continue;
        index.visitPage(page, [&](std::uint64_t number, const LogRow& row) {
            const bool ahead = step > 0 || (forwards ? number >= from : number <= from);
            if (ahead && (matcher ? matcher->matches(row.text) : row.level >= LogLevel::Warning && !row.continues))
                found = number;
            return !(found && forwards);
        });
    }
    return found;
}

Result<std::string> textOfRows(const LogIndex& index, std::uint64_t first, std::uint64_t last, const Job& job)
{
    constexpr std::uint64_t mostBytes = 64 * limits::mebibyte;
    std::string text;
    for (std::size_t page = index.pageOf(first); page <= index.pageOf(last) && !job.stopped(); ++page) {
        index.visitPage(page, [&](std::uint64_t number, const LogRow& row) {
            if (number >= first)
                text.append(row.text).append(first < last ? "\n" : "");
            return number < last;
        });
        if (text.size() > mostBytes)
            return fail(
                Message::tr("The selection is larger than %1 and was not copied. Select less, or filter the log.")
                    .arg(formatBytes(mostBytes)));
    }
    return text;
}

LogDensity LogDensity::of(const LogIndex& index, const std::optional<LinePattern>& pattern, const Job& job)
{
    constexpr std::uint64_t mostBuckets = 2000;
    LogDensity density;
    density.buckets.resize(std::min(mostBuckets, index.rowCount()));
    std::mutex mutex;
    parallelFor(index.pageCount(), [&](std::size_t page) {
        if (job.stopped())
            return;
        std::optional<LineMatcher> matcher;
        if (pattern)
            matcher.emplace(*pattern);
        index.visitPage(page, [&](std::uint64_t number, const LogRow& row) {
            const bool matches = matcher && matcher->matches(row.text);
            const LogLevel level = row.continues ? LogLevel::Unknown : row.level;
            if (!matches && level < LogLevel::Warning)
                return true;
            const std::lock_guard lock(mutex);
            for (Counts* counts :
                 {&density.buckets[number * density.buckets.size() / index.rowCount()], &density.total}) {
                counts->matches += matches;
                counts->warnings += level == LogLevel::Warning;
                counts->errors += level > LogLevel::Warning;
            }
            return true;
        });
    });
    return density;
}

std::optional<Time> parseTypedTime(std::string_view text, std::optional<Time> near)
{
    static const Pattern typed(
        R"(^(?:(?:(\d{4})-)?[IWEF]?(\d\d)-?(\d\d)[ T]+)?(\d\d?)(:\d\d)(:\d\d(?:\.\d+)?)? ?(?:Z|UTC)?$)");
    text = trimmed(text);
    if (const auto time = parseTime(text))
        return time;
    const auto match = typed.find(text);
    if (!match)
        return std::nullopt;
    const auto part = [&](std::size_t group) { return group < match->size() ? (*match)[group] : std::string_view(); };
    const auto number = [&](std::size_t group) { return int(parseInteger(part(group)).value_or(0)); };
    const std::string clockText
        = concat(part(4).size() == 1 ? "0" : "", part(4), part(5), part(6).empty() ? ":00" : part(6));
    std::string_view rest = clockText;
    const auto clock = takeTimeOfDay(rest);
    if (!clock || (part(1).empty() && !near))
        return std::nullopt;

    std::optional<Time> best;
    for (const int shift : {0, -1, 1}) {
        const std::optional<Time> day = part(2).empty()
            ? std::chrono::floor<std::chrono::days>(*near) + shift * Duration(24h)
            : dateToTime(part(1).empty() ? yearOf(*near) + shift : number(1), number(2), number(3));
        if (day && (!best || (near && abs(*day + *clock - *near) < abs(*best - *near))))
            best = *day + *clock;
    }
    return best;
}

} // namespace gs
