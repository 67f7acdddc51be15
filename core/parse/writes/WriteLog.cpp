#include "core/parse/writes/WriteLog.h"

#include "core/base/Text.h"

namespace gs {

std::string_view Writer::name() const
{
    return agent.empty() ? user : before(agent, "/");
}

WriteLogBuilder::WriteLogBuilder(WriteLog::Origin origin, FileId file)
    : m_log(std::make_shared<WriteLog>())
{
    m_log->origin = origin;
    m_log->file = file;
}

std::uint32_t WriteLogBuilder::target(std::string_view group, std::string_view resource, std::string_view ns,
                                      std::string_view name)
{
    m_key.assign(group).append("/").append(resource).append("/").append(ns).append("/").append(name);
    const auto [entry, isNew] = m_targets.try_emplace(m_key, std::uint32_t(m_targets.size()));
    if (isNew) {
        m_log->targets.push_back({std::string(resource), ObjectRef::of({group, ""}, ns, name)});
        m_lastBodies.push_back(WriteRecord::noBody);
    }
    return entry->second;
}

std::uint32_t WriteLogBuilder::writer(std::string_view user, std::string_view agent)
{
    m_key.assign(user).append("\n").append(agent);
    const auto [entry, isNew] = m_writers.try_emplace(m_key, std::uint32_t(m_writers.size()));
    if (isNew)
        m_log->writers.push_back({std::string(user), std::string(agent)});
    return entry->second;
}

void WriteLogBuilder::nameKind(std::uint32_t target, std::string_view apiVersion, std::string_view kind)
{
    ObjectRef& ref = m_log->targets[target].ref;
    if (ref.kind.empty() && !kind.empty())
        ref = ObjectRef::fromApiVersion(apiVersion, kind, ref.ns, ref.name);
}

std::uint32_t WriteLogBuilder::addBody(std::uint32_t target, ObjectVersion version)
{
    version.ref = m_log->targets[target].ref;
    if (version.ref.kind.empty())
        return WriteRecord::noBody;
    std::uint32_t& last = m_lastBodies[target];
    if (!hasBody(target) || !version.resourceVersion || version.change == Change::Deleted
        || m_bodies[last].resourceVersion != version.resourceVersion) {
        last = std::uint32_t(m_bodies.size());
        m_bodies.push_back(std::move(version));
    }
    return last;
}

void WriteLogBuilder::addDamage(std::uint64_t offset)
{
    if (m_damaged++ == 0)
        m_firstDamage = offset;
}

void WriteLogBuilder::addProblem(const Message& problem)
{
    if (!problem.empty())
        m_problems.push_back(problem);
}

void WriteLogBuilder::finish(std::span<WriteLogBuilder> builders, FileIndex& index)
{
    std::size_t bodies = 0;
    for (const WriteLogBuilder& builder : builders)
        bodies += builder.m_bodies.size();
    index.objects.reserve(bodies);

    std::int64_t damaged = 0;
    std::uint64_t firstDamage = 0;
    for (WriteLogBuilder& builder : builders) {
        for (WriteRecord& record : builder.m_log->records) {
            if (record.body != WriteRecord::noBody)
                record.body += std::uint32_t(index.objects.size());
        }
        std::ranges::move(std::exchange(builder.m_bodies, {}), std::back_inserter(index.objects));
        std::ranges::move(builder.m_problems, std::back_inserter(index.problems));
        index.records.push_back(std::move(builder.m_log));
        firstDamage = damaged > 0 ? firstDamage : builder.m_firstDamage;
        damaged += builder.m_damaged;
    }
    if (damaged > 0) {
        index.problems.push_back(
            Message::tr("%n {record is|records are} cut short or damaged, starting in line %1. The others were read.",
                        nullptr, damaged)
                .arg(index.file.content->lineAt(firstDamage).value_or(1)));
    }
}

} // namespace gs
