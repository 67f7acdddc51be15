#include "core/query/palette/Destinations.h"

#include "core/base/Text.h"
#include "core/query/logs/LogCatalog.h"
#include "core/rules/Diagnosis.h"

namespace gs {

Destinations Destinations::build(const Cluster& cluster)
{
    const Snapshot& snapshot = cluster.snapshot();
    const auto words = [](const Message& message) { return message.translated().toStdString(); };
    Destinations all;
    const auto add = [&](std::string title, std::string_view kind, std::string_view where, Destination target) {
        all.entries.push_back({std::move(title), concat(kind, where.empty() ? "" : " · ", where)});
        all.targets.push_back(std::move(target));
    };

    for (const Finding* finding : cluster.derived<Diagnosis>().flattened())
        add(words(finding->title), words(Message::tr("Finding")), words(severityInWords(finding->severity)),
            {finding, finding->subject});
    // A log opens at its last line, which is the latest.
    const std::string logWord = words(Message::tr("Log"));
    for (const Log& log : logsToOffer(cluster))
        add(logTitle(snapshot, log), logWord, logOrigin(snapshot, log), {.place = {log.file, 0, log.end - 1}});
    for (const Object& object : cluster.objects())
        add(object.name(), object.ref().kind, object.ns().empty() ? object.ref().group : object.ns(),
            {nullptr, object.ref(), {object.latest().source.file, 0, object.latest().source.offset}});
    const std::string fileWord = words(Message::tr("File"));
    for (const auto& index : snapshot.files()) {
        const SourceFile& file = index->file;
        if (index->logs.empty() && index->objects.empty() && index->listings.empty() && file.content->size() > 0)
            add(std::string(baseName(file.path)), fileWord,
                logOrigin(snapshot, {.file = file.id, .end = file.content->size()}), {.place = {file.id}});
    }
    return all;
}

} // namespace gs
