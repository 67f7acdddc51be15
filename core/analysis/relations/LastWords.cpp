#include "core/analysis/relations/LastWords.h"

#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Snapshot.h"

#include <algorithm>

namespace gs {

namespace {

/// Room for a stack trace after the error.
constexpr std::uint64_t tailBytes = std::uint64_t(16) * 1024;

/// Keeps the last of some lines that reads as an error, or else the last.
class LineChoice {
public:
    void add(std::string_view line, SourceRef source)
    {
        static const Pattern frame(
            R"(^(?:\s*$|\t|\s+(?:at |/\S+:\d|File "|from |raise |\.\.\. \d)|goroutine \d|created by |[\w./-]+\.[\w.(*)\[\]]+\(.*\)$|\[signal |exit status \d|Node\.js v|[\s>]*[\])}^~.]+;?$))");
        static const Pattern error(
            R"((?i:\b(?:error|fatal|panic|emerg|failed|cannot|can't|unable|denied|refused|not found|no such|invalid|missing)\b)|\w(?:Error|Exception)\b)");
        if (frame.matches(line))
            return;
        const bool isError = error.matches(line);
        // An error that much else has followed did not end the run.
        constexpr int mostLinesAfter = 10;
        if (isError || !chosen || !chosen->isError || (!isSpace(line.front()) && ++m_linesAfter > mostLinesAfter)) {
            chosen = {std::string(trimmed(line)), source, isError};
            m_linesAfter = 0;
        }
    }

    std::optional<LastWords> chosen;

private:
    int m_linesAfter = 0;
};

std::optional<LastWords> endOf(const Cluster& cluster, const Log& log)
{
    const Content& content = *cluster.snapshot().file(log.file).content;
    const std::uint64_t begin
        = log.end - log.begin > tailBytes ? content.lineStart(log.end - tailBytes).value_or(0) : 0;
    LineReader lines(content, std::max(log.begin, begin), log.end);
    LineChoice choice;
    while (const auto line = lines.next())
        choice.add(line->text, sourceRange(log.file, line->offset, line->offset + line->text.size()));
    return choice.chosen;
}

} // namespace

std::optional<LastWords> lastWordsOf(const Cluster& cluster, const Object& pod, Value status)
{
    const Value ended
        = status.at("state.terminated") ? status.at("state.terminated") : status.at("lastState.terminated");
    const std::string_view name = status["name"].text();
    // A table names no container, and `oc logs` need not.
    const auto isOwn = [&](const Log& log) {
        return log.pod == pod.name() && (log.container == name || log.container.empty() || name.empty());
    };
    const auto record = lastLogRecord(cluster, pod.ns(), pod.name(), [&](const Log& log, const LogRecord& candidate) {
        return isOwn(log) && candidate.level >= LogLevel::Error
            && (!candidate.time || candidate.time >= ended["startedAt"].time());
    });
    if (record)
        return LastWords{record->message, record->source, true};

    LineChoice kept;
    for (const std::string_view line : split(ended["message"].text(), "\n"))
        kept.add(line, ended["message"].source());
    if (kept.chosen)
        return kept.chosen;

    std::optional<LastWords> best;
    const auto inNamespace = [&](std::string_view of) {
        return std::ranges::equal_range(
            cluster.logs(), std::pair<std::string_view, std::string_view>(pod.ns(), of), {},
            [](const Log& log) { return std::pair<std::string_view, std::string_view>(log.ns, log.pod); });
    };
    for (const Log& log : inNamespace(pod.name())) {
        const bool ofEndedRun
            = log.role == LogRole::Previous || (log.role != LogRole::Rotated && !status.at("state.running"));
        auto words = isOwn(log) && ofEndedRun ? endOf(cluster, log) : std::nullopt;
        if (words && (!best || words->isError || !best->isError))
            best = std::move(words);
    }
    // The log of a workload is that of any of its pods, so only an error is taken from it.
    for (const Log& log : inNamespace("")) {
        if (const auto words
            = !best && log.container == workloadOf(cluster, pod).name ? endOf(cluster, log) : std::nullopt;
            words && words->isError)
            best = words;
    }
    return best;
}

} // namespace gs
