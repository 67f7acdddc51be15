#pragma once

#include "core/input/LineReader.h"
#include "core/model/Log.h"
#include "core/model/logs/LogLine.h"

namespace gs {

/// A line with a header, and the lines without one that follow it.
struct LogRecord {
    std::optional<Time> time; ///< As in LogLine.
    std::optional<Time> ownTime;
    bool yearInferred = false;
    LogDialect dialect = LogDialect::None;
    LogLevel level = LogLevel::Unknown;
    std::string caller;
    std::string message; ///< Without prefixes or header; its lines are joined by line feeds.
    SourceRef source;
};

/// Reads a log record by record, in bounded memory.
///
///     LogReader reader(*snapshot.file(log.file).content, log);
///     while (const LogRecord* record = reader.next()) ...
class LogReader {
public:
    LogReader(const Content& content, const Log& log);

    /// Null at the end. The record is overwritten by the next call.
    const LogRecord* next();
    /// Why reading ended early or lost text; empty if it did not.
    const Message& problem() const { return m_lines.problem(); }

private:
    void advance();

    LineReader m_lines;
    LogLineParser m_parser;
    FileId m_file;
    bool m_runTogether;
    Line m_rest; // of a physical line that holds several records
    std::optional<Line> m_ahead;
    LogLine m_aheadParsed;
    LogRecord m_record;
};

} // namespace gs
