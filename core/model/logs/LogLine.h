#pragma once

#include "core/base/Time.h"

#include <cstdint>

namespace gs {

enum class LogLevel : std::uint8_t { Unknown, Debug, Info, Warning, Error, Fatal };
enum class LogDialect : std::uint8_t { None, Klog, Logrus, ZapConsole, Json, Journal, NamedLevel };

/// One physical line taken apart. The views point into the line.
struct LogLine {
    /// The runtime's or journal's time where the line has one, and otherwise the program's own.
    std::optional<Time> time;
    /// The time in the program's own header, which is a little earlier than the runtime's.
    std::optional<Time> ownTime;
    /// The line gives no year, so `time` has one from its surroundings.
    bool yearInferred = false;
    /// None for a line with no header of its own, which continues the record before it.
    LogDialect dialect = LogDialect::None;
    LogLevel level = LogLevel::Unknown;
    std::string_view body; ///< All after the runtime's prefix.
    std::string_view caller; ///< klog's "file.go:12".
    std::string_view message; ///< All after the header.
    bool fragment = false; ///< A CRI "P" line: the next line goes on without a break.
};

/// Takes the lines of one log apart, in order, and keeps track of the year for headers that lack it.
class LogLineParser {
public:
    /// `near` is a time close to the log's. Without it, and without dated lines, klog lines get no time.
    explicit LogLineParser(std::optional<Time> near = std::nullopt)
        : m_near(near)
    {
    }

    LogLine parse(std::string_view text);

private:
    bool takeKlog(std::string_view text, LogLine& line);
    bool takeJournal(std::string_view text, LogLine& line);
    std::optional<Time> inNearestYear(int month, int day, Duration clock) const;

    std::optional<Time> m_near;
    bool m_nearIsOwn = false; // it comes from a line of this log
};

/// Where the first klog header at or after `from` starts, or npos.
std::size_t findKlogHeader(std::string_view text, std::size_t from = 0);

} // namespace gs
