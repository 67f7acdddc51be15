#include "core/export/bundle/EvidencePlan.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/parse/GatherPath.h"

namespace gs {

namespace {

constexpr std::uint64_t smallFileBytes = limits::mebibyte;

} // namespace

bool hasRecordOnEachLine(const Content& content)
{
    const std::string start = content.text(0, blockBytes).value_or("");
    const std::string_view line = trimmed(before(start, "\n"));
    return line.starts_with('{') && line.ends_with('}');
}

std::vector<std::pair<std::uint64_t, std::uint64_t>> FileShare::lineRuns() const
{
    std::vector<std::pair<std::uint64_t, std::uint64_t>> runs;
    for (const auto& [first, last] : lines) {
        if (runs.empty() || first > runs.back().second + 1)
            runs.emplace_back(first, last);
        runs.back().second = std::max(runs.back().second, last);
    }
    return runs;
}

Cutting cuttingOf(const FileIndex& index)
{
    if (!index.parts.empty())
        return Cutting::Never;
    if (const auto place = parseGatherPath(index.file.path); place && place->isList && index.objects.size() > 1)
        return Cutting::ByObject;
    const bool onlyLog = index.logs.size() == 1 && index.objects.empty();
    return onlyLog || index.format.empty() || hasRecordOnEachLine(*index.file.content) ? Cutting::ByLine
                                                                                       : Cutting::Never;
}

void EvidencePlan::addPlace(const SourceRef& place, std::uint64_t context)
{
    if (!place.valid() || (m_shares.contains(place.file) && m_shares[place.file].whole))
        return;
    const FileIndex& index = m_snapshot->index(place.file);
    const Content& content = *index.file.content;
    switch (cuttingOf(index)) {
    case Cutting::Never:
        if (content.size() <= smallFileBytes)
            addFile(place.file);
        break;
    case Cutting::ByObject:
        for (const ObjectVersion& version : index.objects) {
            if (version.source.offset < place.end() && place.offset < version.source.end())
                m_shares[place.file].objects.insert(&version);
        }
        break;
    case Cutting::ByLine:
        // The records around one are about other objects. A recording is known by its first line.
        if (index.logs.empty() && !index.format.empty())
            context = 0;
        if (index.format == "recording")
            m_shares[place.file].lines.emplace(1, 1);
        const auto first = content.lineAt(place.offset);
        const auto last = content.lineAt(place.offset + std::max(place.length, 1U) - 1);
        if (first && last)
            m_shares[place.file].lines.emplace(*first > context ? *first - context : 1, *last + context);
        break;
    }
}

void EvidencePlan::setShare(FileId file, FileShare share)
{
    m_shares.erase(file);
    if (share.whole || !share.objects.empty() || !share.lines.empty())
        m_shares.emplace(file, std::move(share));
}

std::vector<Omission> EvidencePlan::omissionsIn(FileId file, std::uint64_t begin, std::uint64_t end) const
{
    std::vector<Omission> within;
    const auto all = m_omissions.find(file);
    if (all == m_omissions.end())
        return within;
    for (auto next = all->second.lower_bound(begin); next != all->second.end() && next->first < end; ++next) {
        if (next->second.end <= end && (within.empty() || within.back().end <= next->first))
            within.push_back(next->second);
    }
    return within;
}

void EvidencePlan::narrowTo(const EvidencePlan& other, FileId file)
{
    m_shares.erase(file);
    if (const auto share = other.m_shares.find(file); share != other.m_shares.end())
        m_shares.insert(*share);
}

} // namespace gs
