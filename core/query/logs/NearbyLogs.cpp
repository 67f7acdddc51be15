#include "core/query/logs/NearbyLogs.h"

#include "core/input/LineReader.h"
#include "core/model/logs/LogLine.h"

namespace gs {

namespace {

constexpr std::uint64_t probeBytes = 32 * 1024;

/// The time of the first whole line after `offset` that has one.
std::optional<Time> timeAfter(const Content& content, const Log& log, std::uint64_t offset)
{
    LineReader lines(content, offset, std::min(log.end, offset + blockBytes));
    LogLineParser parser(log.near);
    lines.next();
    while (const auto line = lines.next()) {
        if (const auto time = parser.parse(line->text).time)
            return time;
    }
    return std::nullopt;
}

NearbyLog countLines(const Content& content, const Log& log, TimeRange range, const Job& job)
{
    std::uint64_t begin = log.begin;
    for (std::uint64_t end = log.end; end - begin > probeBytes;) {
        const std::uint64_t middle = begin + (end - begin) / 2;
        const auto time = timeAfter(content, log, middle);
        (time && *time < range.begin ? begin : end) = middle;
    }
    NearbyLog nearby{log};
    LineReader lines(content, begin, log.end);
    LogLineParser parser(log.near);
    if (begin > log.begin)
        lines.next();
    while (const auto line = lines.next()) {
        const LogLine parsed = parser.parse(line->text);
        if (parsed.time > range.end || job.stopped())
            break;
        if (parsed.time < range.begin)
            continue;
        ++nearby.lines;
        nearby.warnings += parsed.level == LogLevel::Warning;
        nearby.errors += parsed.level > LogLevel::Warning;
    }
    return nearby;
}

} // namespace

std::vector<NearbyLog> nearbyLogs(const Cluster& cluster, TimeRange range, const Log& origin, const Job& job)
{
    std::vector<NearbyLog> logs(cluster.logs().size());
    parallelFor(logs.size(), [&](std::size_t i) {
        const Log& log = cluster.logs()[i];
        if (!job.stopped())
            logs[i] = countLines(*cluster.snapshot().file(log.file).content, log, range, job);
    });
    std::erase_if(logs, [](const NearbyLog& nearby) { return nearby.lines == 0; });
    // An Insights archive repeats the ends of some logs, and merging both would show those lines twice.
    const auto isExcerpt = [&](const Log& log) { return cluster.snapshot().captureOf(log.file, log.part).embedded; };
    std::set<std::array<std::string, 3>> whole;
    for (const NearbyLog& nearby : logs) {
        if (!isExcerpt(nearby.log))
            whole.insert({nearby.log.ns, nearby.log.pod, nearby.log.container});
    }
    std::erase_if(logs, [&](const NearbyLog& nearby) {
        return isExcerpt(nearby.log) && whole.contains({nearby.log.ns, nearby.log.pod, nearby.log.container});
    });
    std::ranges::stable_sort(logs, std::greater(), [&](const NearbyLog& nearby) {
        const bool sameNamespace = !origin.ns.empty() && nearby.log.ns == origin.ns;
        return std::tuple(nearby.log.file == origin.file, sameNamespace && nearby.log.pod == origin.pod, sameNamespace,
                          nearby.errors, nearby.warnings);
    });
    return logs;
}

} // namespace gs
