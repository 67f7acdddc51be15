#pragma once

#include "core/model/Snapshot.h"
#include "core/query/logs/LogTemplate.h"
#include "core/query/search/LineMatcher.h"

namespace gs {

/// Which records are shown. A record is shown or hidden with all its lines, and matches if any of them does.
struct LogFilter {
    std::optional<LinePattern> include;
    std::optional<LinePattern> exclude;
    LogLevel leastLevel = LogLevel::Unknown;
    std::optional<TimeRange> range;
    std::optional<LogTemplate> onlyTemplate;
    std::vector<LogTemplate> hiddenTemplates;

    bool empty() const
    {
        return !include && !exclude && leastLevel == LogLevel::Unknown && !range && !onlyTemplate
            && hiddenTemplates.empty();
    }
};

/// One or more logs, merged by time and filtered.
struct LogView {
    SnapshotPtr snapshot;
    std::vector<Log> sources;
    LogFilter filter;

    const Content& contentOf(std::size_t source) const { return *snapshot->file(sources[source].file).content; }
    std::uint64_t bytes() const
    {
        std::uint64_t total = 0;
        for (const Log& log : sources)
            total += log.end - log.begin;
        return total;
    }
};

/// A place between two records of one source, from which reading can go on.
struct LogCursor {
    std::uint64_t offset = 0;
    std::uint64_t line = 1;
    std::optional<Time> lastTime;
};

} // namespace gs
