#include "core/base/Time.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace gs {

using namespace std::chrono_literals;
namespace chrono = std::chrono;

namespace {

// Nanoseconds in 64 bits reach 292 years; these bounds also keep any difference of two times in range.
constexpr int firstYear = 1970;
constexpr int lastYear = 2200;

/// The number in `count` digits at `at`, or -1.
int digitsAt(std::string_view text, std::size_t at, std::size_t count)
{
    if (at + count > text.size())
        return -1;
    int value = 0;
    for (const char c : text.substr(at, count)) {
        if (!isDigit(c))
            return -1;
        value = value * 10 + (c - '0');
    }
    return value;
}

std::optional<Time> takeLocalTime(std::string_view& text, char separator)
{
    if (text.size() < 19 || text[4] != '-' || text[7] != '-' || text[10] != separator)
        return std::nullopt;
    const auto date = dateToTime(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2));
    text.remove_prefix(11);
    const auto clock = takeTimeOfDay(text);
    if (!date || !clock)
        return std::nullopt;
    return *date + *clock;
}

std::optional<Duration> takeZone(std::string_view& text)
{
    if (consumePrefix(text, "Z"))
        return 0ns;
    if (text.size() < 5 || (text[0] != '+' && text[0] != '-'))
        return std::nullopt;
    const std::size_t minutesAt = text[3] == ':' ? 4 : 3;
    const int hours = digitsAt(text, 1, 2);
    const int minutes = digitsAt(text, minutesAt, 2);
    if (hours < 0 || minutes < 0)
        return std::nullopt;
    const Duration offset = (chrono::hours(hours) + chrono::minutes(minutes)) * (text[0] == '-' ? -1 : 1);
    text.remove_prefix(minutesAt + 2);
    return offset;
}

std::string padded(long long value, std::size_t width)
{
    std::string text = std::to_string(value);
    text.insert(0, width - std::min(width, text.size()), '0');
    return text;
}

} // namespace

std::optional<Time> dateToTime(int year, int month, int day)
{
    if (year < firstYear || year > lastYear || month < 1 || month > 12 || day < 1 || day > 31)
        return std::nullopt;
    const chrono::year_month_day date{chrono::year(year), chrono::month(unsigned(month)), chrono::day(unsigned(day))};
    if (!date.ok())
        return std::nullopt;
    return Time(chrono::sys_days(date));
}

int yearOf(Time time)
{
    return int(chrono::year_month_day(chrono::floor<chrono::days>(time)).year());
}

std::optional<Duration> takeTimeOfDay(std::string_view& text)
{
    if (text.size() < 8 || text[2] != ':' || text[5] != ':')
        return std::nullopt;
    const int hours = digitsAt(text, 0, 2);
    const int minutes = digitsAt(text, 3, 2);
    const int seconds = digitsAt(text, 6, 2);
    if (hours < 0 || hours > 23 || minutes < 0 || minutes > 59 || seconds < 0 || seconds > 60)
        return std::nullopt;
    Duration result = chrono::seconds(hours * 3600 + minutes * 60 + seconds);
    std::size_t at = 8;
    if (at + 1 < text.size() && text[at] == '.' && isDigit(text[at + 1])) {
        static constexpr std::array<long long, 10> scale{1'000'000'000, 100'000'000, 10'000'000, 1'000'000, 100'000,
                                                         10'000,        1'000,       100,        10,        1};
        long long fraction = 0;
        std::size_t digits = 0;
        for (++at; at < text.size() && isDigit(text[at]); ++at) {
            if (digits < 9) {
                fraction = fraction * 10 + (text[at] - '0');
                ++digits;
            }
        }
        result += Duration(fraction * scale[digits]);
    }
    text.remove_prefix(at);
    return result;
}

std::optional<Time> takeTime(std::string_view& text)
{
    std::string_view rest = text;
    const auto local = takeLocalTime(rest, 'T');
    const auto zone = local ? takeZone(rest) : std::nullopt;
    if (!zone)
        return std::nullopt;
    text = rest;
    return *local - *zone;
}

std::optional<Time> parseTime(std::string_view text)
{
    // RFC 3339 allows a space for the "T", and Python writes one into the YAML that it has loaded.
    constexpr std::size_t dateLength = 10;
    const auto local = takeLocalTime(text, text.size() > dateLength && text[dateLength] == ' ' ? ' ' : 'T');
    const auto zone = local ? takeZone(text) : std::nullopt;
    return zone && text.empty() ? std::optional(*local - *zone) : std::nullopt;
}

std::optional<Time> parseGoTime(std::string_view text)
{
    const auto local = takeLocalTime(text, ' ');
    const auto zone = local && consumePrefix(text, " ") ? takeZone(text) : std::nullopt;
    if (!zone)
        return std::nullopt;
    return *local - *zone;
}

std::optional<Duration> parseGoDuration(std::string_view text)
{
    static constexpr std::array<std::pair<std::string_view, double>, 7> units{
        {{"ns", 1}, {"us", 1e3}, {"µs", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}}};
    if (text.empty())
        return std::nullopt;
    double total = 0;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_not_of("0123456789."), text.size());
        const auto number = parseNumber(text.substr(0, length));
        text.remove_prefix(length);
        const auto unit = std::ranges::find_if(units, [&](const auto& u) { return text.starts_with(u.first); });
        if (!number || unit == units.end())
            return std::nullopt;
        text.remove_prefix(unit->first.size());
        total += *number * unit->second;
    }
    if (total > 1e18)
        return std::nullopt;
    return chrono::round<Duration>(chrono::duration<double, std::nano>(total));
}

std::string formatClock(Time time, int fractionDigits)
{
    const chrono::hh_mm_ss clock(time - chrono::floor<chrono::days>(time));
    std::string text = padded(clock.hours().count(), 2) + ':' + padded(clock.minutes().count(), 2) + ':'
        + padded(clock.seconds().count(), 2);
    if (fractionDigits > 0)
        text += '.' + padded(clock.subseconds().count(), 9).substr(0, std::size_t(fractionDigits));
    return text;
}

std::string formatDateTime(Time time, int fractionDigits)
{
    const chrono::year_month_day date(chrono::floor<chrono::days>(time));
    return padded(int(date.year()), 4) + '-' + padded(unsigned(date.month()), 2) + '-' + padded(unsigned(date.day()), 2)
        + ' ' + formatClock(time, fractionDigits);
}

std::string formatTime(Time time)
{
    std::string text = formatDateTime(time, 9);
    text[10] = 'T';
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
    return text + 'Z';
}

std::string formatDuration(Duration duration)
{
    if (duration < 0ns)
        return '-' + formatDuration(-duration);
    const auto pair = [](long long major, std::string_view majorUnit, long long minor, std::string_view minorUnit) {
        return concat(std::to_string(major), majorUnit, minor ? concat(" ", std::to_string(minor), minorUnit) : "");
    };
    if (duration == 0ns)
        return "0 s";
    if (duration < 1ms)
        return std::to_string(duration / 1us) + " µs";
    if (duration < 1s)
        return std::to_string(duration / 1ms) + " ms";
    if (duration < 10s && duration % 1s >= 100ms)
        return std::to_string(duration / 1s) + '.' + std::to_string(duration % 1s / 100ms) + " s";
    const long long seconds = chrono::round<chrono::seconds>(duration).count();
    if (seconds < 60)
        return std::to_string(seconds) + " s";
    if (seconds < 3600)
        return pair(seconds / 60, " min", seconds % 60, " s");
    if (seconds < 48LL * 3600)
        return pair(seconds / 3600, " h", seconds / 60 % 60, " min");
    return pair(seconds / 86400, " d", seconds / 3600 % 24, " h");
}

double toSeconds(Duration duration)
{
    return chrono::duration<double>(duration).count();
}

} // namespace gs
