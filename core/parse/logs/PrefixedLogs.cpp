#include "core/parse/logs/PrefixedLogs.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/CleanContent.h"
#include "core/input/LineReader.h"

namespace gs {

std::vector<Log> logsByPrefix(const ContentPtr& content, Log whole)
{
    static const Pattern pod(R"(^\[pod/([\w.-]+)/([\w.-]+)\])");
    // Logs that were followed together change from line to line, and read best as one.
    constexpr std::size_t mostLogs = 200;
    const ContentPtr saved = savedContent(content);
    if (saved == content)
        return {whole};
    const std::string prefix = savedPlace(*content, 0).value_or(SavedPlace()).lead;
    whole.filtered = contains(prefix, ":"); // as in "file:" and "12:"
    if (!pod.matches(prefix))
        return {whole};
    std::vector<Log> logs;
    std::string current;
    LineReader lines(*saved);
    while (const auto line = lines.next()) {
        const auto match = !current.empty() && line->text.starts_with(current) ? std::nullopt : pod.find(line->text);
        if (!match)
            continue;
        const auto begin = cleanRange(*content, {line->offset, line->offset});
        if (!begin || logs.size() == mostLogs)
            return {whole};
        current = match->front();
        if (!logs.empty())
            logs.back().end = begin->begin;
        Log& log = logs.emplace_back(whole);
        log.begin = begin->begin;
        log.pod = (*match)[1];
        log.container = (*match)[2];
    }
    return logs.size() > 1 ? logs : std::vector{whole};
}

} // namespace gs
