#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace gs {

using Duration = std::chrono::nanoseconds;
/// UTC. A time that is not known is an empty std::optional<Time>, never the epoch.
using Time = std::chrono::sys_time<Duration>;

struct TimeRange {
    Time begin;
    Time end;

    Duration length() const { return end - begin; }
    bool contains(Time time) const { return begin <= time && time <= end; }
    bool operator==(const TimeRange&) const = default;
};

/// Reads "2021-01-26T19:02:48[.fraction](Z|+hh:mm|+hhmm)" and nothing else.
std::optional<Time> parseTime(std::string_view text);
/// Reads such a time from the start of `text` and removes it. Leaves `text` alone if there is none.
std::optional<Time> takeTime(std::string_view& text);
/// Reads "hh:mm:ss[.fraction]" from the start of `text` and removes it.
std::optional<Duration> takeTimeOfDay(std::string_view& text);
/// Reads Go's default form, "2021-08-03 12:11:56.915 +0200 CEST", ignoring what follows the offset.
std::optional<Time> parseGoTime(std::string_view text);
/// Reads Go's "2m52.5s".
std::optional<Duration> parseGoDuration(std::string_view text);
/// Midnight of a day, if the calendar has that day and Time can hold it.
std::optional<Time> dateToTime(int year, int month, int day);
int yearOf(Time time);

/// RFC 3339, with as many fraction digits as the time has.
std::string formatTime(Time time);
/// "2021-01-26 19:02:48", with `fractionDigits` after the seconds.
std::string formatDateTime(Time time, int fractionDigits = 0);
/// "19:02:48", with `fractionDigits` after the seconds.
std::string formatClock(Time time, int fractionDigits = 0);
/// The two leading units: "340 ms", "8.2 s", "8 min 18 s", "3 h 5 min", "12 d 4 h".
std::string formatDuration(Duration duration);
double toSeconds(Duration duration);

} // namespace gs
