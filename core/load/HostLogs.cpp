#include "core/load/HostLogs.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/bundles/HostFiles.h"
#include "core/parse/bundles/HostPath.h"

namespace gs {

namespace {

using Bundle = std::pair<std::size_t, std::string_view>; // an input and a root in it

/// By journalctl's heading or first line, where those have a year, or else by the name of the bundle.
std::optional<Time> dateOfJournal(const Snapshot& snapshot, const SourceFile& file)
{
    static const Pattern inText(R"(^(?:-- .*(?:ends?|begins?) at )?[A-Z][a-z]{2} (\d{4})-(\d\d)-(\d\d) )");
    static const Pattern inName(R"((?:log-bundle-|sosreport-[^/]*-)(20\d\d)-?(\d\d)-?(\d\d))");
    const std::string start = file.content->text(0, 200).value_or("");
    const std::string name = concat(snapshot.inputs()[file.input].name, "/", file.path);
    auto match = inText.find(start);
    match = match ? match : inName.find(name);
    return match ? parseTime(concat((*match)[1], "-", (*match)[2], "-", (*match)[3], "T00:00:00Z")) : std::nullopt;
}

} // namespace

void completeHostLogs(const Cluster& cluster, std::vector<Log>& logs)
{
    const Snapshot& snapshot = cluster.snapshot();
    std::map<Bundle, std::optional<Time>> dates;
    std::map<std::pair<Bundle, std::string_view>, const ContainerState*> containers;
    for (const HostRecord* record : cluster.records<HostRecord>()) {
        const SourceFile& file = snapshot.file(record->file);
        const Bundle bundle(file.input, parseHostPath(file.path).value_or(HostPath()).root);
        dates[bundle] = std::max(dates[bundle], record->latest);
        if (const auto* container = dynamic_cast<const ContainerState*>(record))
            containers[{bundle, container->id}] = container;
    }
    // The logs of one container on one host, by when it was made or by the number of its attempt.
    using Attempts = std::multimap<std::pair<std::optional<Time>, std::int64_t>, Log*>;
    std::map<std::tuple<Bundle, std::string_view, std::string, bool>, Attempts> attempts;
    std::vector<std::pair<Log*, Bundle>> own;
    for (Log& log : logs) {
        const SourceFile& file = snapshot.file(log.file);
        const auto place = snapshot.index(log.file).format == hostFormat ? parseHostPath(file.path) : std::nullopt;
        if (!place)
            continue;
        const Bundle bundle(file.input, place->root);
        own.emplace_back(&log, bundle);
        if (place->role == HostPath::Role::Journal)
            dates[bundle] = std::max(dates[bundle], dateOfJournal(snapshot, file));
        const auto found = containers.find({bundle, place->name});
        const ContainerState* container = found == containers.end() ? nullptr : found->second;
        if (container)
            std::tie(log.ns, log.pod, log.container) = std::tie(container->ns, container->pod, container->name);
        if (!log.container.empty() && log.role != LogRole::Rotated)
            attempts[{bundle, place->host, concat(log.ns, "/", log.pod, "/", log.container), container}].emplace(
                std::pair(container ? container->created : std::nullopt,
                          parseInteger(before(baseName(file.path), ".")).value_or(0)),
                &log);
    }
    for (const auto& [log, bundle] : own)
        log->near = dates[bundle];
    for (const auto& [container, ordered] : attempts) {
        for (const auto& [order, log] : ordered)
            log->role = order == ordered.rbegin()->first ? LogRole::Current : LogRole::Previous;
    }
}

} // namespace gs
