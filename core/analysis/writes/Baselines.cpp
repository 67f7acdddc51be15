#include "core/analysis/writes/Baselines.h"

#include <map>

namespace gs {

namespace {

using Stream = std::vector<const ObjectVersion*>;

/// The length of the opening run in which no object is repeated, modified or deleted.
std::size_t distinctPrefix(const Stream& stream)
{
    std::set<std::string> seen;
    std::size_t length = 0;
    while (length < stream.size() && stream[length]->change <= Change::Added
           && seen.insert(stream[length]->ref.qualifiedName()).second)
        ++length;
    return length;
}

/// A list comes in the order of its keys, and the events that follow it in the order of their resourceVersions.
std::size_t baselineLength(const Stream& stream, std::size_t distinct)
{
    std::size_t length = 0;
    std::optional<std::int64_t> newest;
    for (std::size_t at = 0; at < distinct; ++at) {
        const ObjectVersion& version = *stream[at];
        const bool continuesList
            = at == length && (at == 0 || stream[at - 1]->ref.qualifiedName() < version.ref.qualifiedName());
        if (continuesList || version.resourceVersion <= newest)
            length = at + 1;
        newest = std::max(newest, version.resourceVersion);
    }
    return length;
}

} // namespace

void Baselines::addFile(const FileIndex& index)
{
    std::map<std::pair<std::uint16_t, Kind>, Stream> streams;
    for (const ObjectVersion& version : index.objects) {
        if (!version.partial)
            streams[{version.part, version.ref.type()}].push_back(&version);
    }
    for (const auto& [key, stream] : streams)
        addStream(stream);
}

void Baselines::addStream(const Stream& stream)
{
    const std::size_t distinct = distinctPrefix(stream);
    // Only our own recordings have arrival times, and they say of each version whether it was listed.
    const bool isRecording = stream.front()->time.has_value();
    if (!isRecording && distinct == stream.size() && stream.back()->change == Change::State)
        return;
    m_watched.insert(stream.front()->ref.type());

    const std::size_t baseline = isRecording ? 0 : baselineLength(stream, distinct);
    // With --watch-only there is no list, so an object that appears need not be new.
    const bool startsWithList = !std::ranges::is_sorted(stream, {}, &ObjectVersion::resourceVersion);
    for (const ObjectVersion* version : std::span(stream).subspan(baseline)) {
        if (isRecording && version->change == Change::State)
            continue;
        const bool isAdded = version->change == Change::Added || (version->change == Change::State && startsWithList);
        m_roles[version] = isAdded ? Role::Added : Role::Written;
    }
}

Baselines::Role Baselines::roleOf(const ObjectVersion& version) const
{
    const auto found = m_roles.find(&version);
    return found == m_roles.end() ? Role::Listed : found->second;
}

} // namespace gs
