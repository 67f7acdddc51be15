#include "core/model/Snapshot.h"

#include "core/model/ObjectBody.h"

#include <algorithm>

namespace gs {

const Capture& Snapshot::captureOf(FileId id, std::uint16_t part) const
{
    return m_captures[m_firstCapture[std::size_t(id)] + (part < index(id).parts.size() ? part : 0)];
}

std::size_t Snapshot::objectCount() const
{
    std::size_t count = 0;
    for (const Cluster& cluster : m_clusters)
        count += cluster.objects().size();
    return count;
}

std::vector<Problem> Snapshot::problems() const
{
    const std::lock_guard lock(m_problemMutex);
    std::map<std::tuple<std::size_t, std::string, std::string>, const Problem*> distinct;
    for (const Problem& problem : m_problems)
        distinct.emplace(std::tuple(problem.input, problem.file, problem.message.english()), &problem);
    std::vector<Problem> sorted;
    for (const auto& [key, problem] : distinct)
        sorted.push_back(*problem);
    return sorted;
}

Result<std::string> Snapshot::text(const SourceRef& source) const
{
    if (std::size_t(source.file) >= m_files.size())
        return fail(Message::tr("The source of this fact is not part of the case."));
    return file(source.file).content->text(source.offset, source.length);
}

DocumentPtr Snapshot::parse(const ObjectVersion& version, std::string_view onlyKey) const
{
    if (version.encoding == Encoding::Built)
        return version.built ? version.built : std::make_shared<Document>();
    const auto document = parseObjectBody(*file(version.source.file).content, version, onlyKey);
    if (document)
        return *document;
    reportProblem(version.source.file,
                  Message::tr("%1 cannot be read: %2").arg(version.ref.display()).arg(document.error()));
    return std::make_shared<Document>();
}

void Snapshot::reportProblem(FileId id, const Message& message) const
{
    const std::lock_guard lock(m_problemMutex);
    m_problems.push_back({file(id).input, file(id).path, message});
}

} // namespace gs
