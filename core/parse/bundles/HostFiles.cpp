#include "core/parse/bundles/HostFiles.h"

#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/input/LineReader.h"
#include "core/parse/GatherPath.h"
#include "core/parse/bundles/HostPath.h"

#include <map>

namespace gs {

namespace {

using Role = HostPath::Role;

template <typename T>
T& addRecord(FileIndex& index)
{
    const auto record = std::make_shared<T>();
    record->file = index.file.id;
    index.records.push_back(record);
    return *record;
}

std::string firstLine(const FileIndex& index)
{
    constexpr std::size_t longest = 300;
    return std::string(trimmed(before(index.file.content->text(0, longest).value_or(""), "\n")));
}

/// Null, with a problem, if it is damaged. The tools' warnings and errors were saved along with their output.
DocumentPtr jsonOf(FileIndex& index)
{
    static const Pattern start(R"((?m)^[\[{])");
    const auto document = index.file.content->text(0, limits::documentBytes + 1).and_then([&](const std::string& text) {
        const auto bracket = start.find(text);
        const auto at = bracket ? std::size_t(bracket->front().data() - text.data()) : 0;
        return bracket ? parseJson(std::string_view(text).substr(at), sourceRange(index.file.id, at, text.size()))
                       : Result<DocumentPtr>(nullptr);
    });
    if (!document)
        index.problems.push_back(document.error());
    return document.value_or(nullptr);
}

void readContainer(FileIndex& index, std::string_view id)
{
    const DocumentPtr document = jsonOf(index);
    if (!document)
        return;
    const bool ofPodman = document->root().isList();
    const Value all = ofPodman ? document->root().item(0) : document->root()["status"];
    const Value exitCode = ofPodman ? all.at("State.ExitCode") : all["exitCode"];
    auto& state = addRecord<ContainerState>(index);
    state.id = id;
    state.ns = all["labels"]["io.kubernetes.pod.namespace"].text();
    state.pod = all["labels"]["io.kubernetes.pod.name"].text();
    state.name = all.at(ofPodman ? "Name" : "metadata.name").text();
    state.logPath = all["logPath"].text();
    state.created = all[ofPodman ? "Created" : "createdAt"].time();
    if (all["state"].text() == "CONTAINER_EXITED" || all.at("State.Status").text() == "exited") {
        state.finished = all.at(ofPodman ? "State.FinishedAt" : "finishedAt").time();
        state.exitCode = exitCode.integer().value_or(0);
        state.exitSource = exitCode.source();
    }
    state.latest = std::max(state.created, state.finished);
}

void readStages(FileIndex& index)
{
    const DocumentPtr document = jsonOf(index);
    if (!document || !document->root().item(0)["phase"])
        return;
    auto& stages = addRecord<ServiceStages>(index);
    std::map<std::string_view, std::optional<Time>> began;
    for (const Value entry : document->root()) {
        const std::string_view phase = entry["phase"].text();
        stages.latest = std::max(stages.latest, entry["timestamp"].time());
        if (phase == "stage start") {
            stages.stage = entry["stage"].text();
            stages.since = began.emplace(entry["stage"].text(), entry["timestamp"].time()).first->second;
            stages.source = entry["stage"].source();
        } else if (phase == "service end") {
            stages.succeeded = entry["result"].text() == "success";
            stages.error = entry["errorMessage"].text();
        }
    }
}

void readUnits(FileIndex& index)
{
    static const Pattern row(R"(^\W*(\S+)\.service +\S+ +(?:failed +failed|activating +auto-restart)\b)");
    auto& failed = addRecord<FailedUnits>(index);
    LineReader lines(*index.file.content);
    while (const auto line = lines.next()) {
        if (const auto match = row.find(line->text))
            failed.units.push_back(
                {std::string((*match)[1]), sourceRange(index.file.id, line->offset, line->offset + line->text.size())});
    }
}

/// "Wed Oct  2 02:54:30 UTC 2019". The zone does not matter to the year of a journal's lines.
void readClock(FileIndex& index)
{
    static const Pattern date(R"(\b([A-Z][a-z]{2}) +(\d+) .* (20\d\d)$)");
    const std::string line = firstLine(index);
    const auto match = date.find(line);
    const std::size_t month
        = match ? std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find((*match)[1]) : line.npos;
    if (month != line.npos)
        addRecord<HostRecord>(index).latest = dateToTime(int(parseInteger((*match)[3]).value_or(0)), int(month / 3) + 1,
                                                         int(parseInteger((*match)[2]).value_or(0)));
}

void readLog(FileIndex& index)
{
    Log log = podLogAt(index.file.path).value_or(Log());
    log.file = index.file.id;
    log.end = index.file.content->size();
    if (log.end > 0)
        index.logs.push_back(std::move(log));
}

void readHostFile(FileIndex& index, const Job& /*job*/)
{
    const HostPath place = parseHostPath(index.file.path).value_or(HostPath());
    switch (place.role) {
    case Role::Journal:
    case Role::ContainerLog:
        return readLog(index);
    case Role::Units:
        return readUnits(index);
    case Role::Container:
        return readContainer(index, place.name);
    case Role::Stages:
        return readStages(index);
    case Role::HostName:
        addRecord<HostName>(index).name = firstLine(index);
        return;
    case Role::Clock:
        return readClock(index);
    case Role::NotRead:
        return;
    }
}

} // namespace

std::vector<Format> hostFormats()
{
    // It also takes the manifests on a host's disk, which are not the cluster's objects.
    return {{hostFormat, [](const FileStart& start) { return parseHostPath(start.path).has_value(); }, readHostFile}};
}

} // namespace gs
