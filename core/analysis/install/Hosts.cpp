#include "core/analysis/install/Hosts.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/model/Snapshot.h"
#include "core/model/logs/JournalSpeaker.h"
#include "core/parse/bundles/HostPath.h"

#include <algorithm>

namespace gs {

namespace {

/// A host's name can change while it boots, so the last line counts.
std::string nameIn(const Snapshot& snapshot, const Log& journal)
{
    constexpr std::uint64_t tailBytes = 8192;
    const std::string tail
        = snapshot.file(journal.file).content->text(journal.end - std::min(journal.end, tailBytes)).value_or("");
    std::string name;
    for (const std::string_view line : split(tail, "\n")) {
        if (const std::string speaker = journalSpeakerOf(line); !speaker.empty())
            name = before(speaker, " ");
    }
    return name;
}

ObjectRef nodeOf(const Cluster& cluster, const Host& host)
{
    for (const Object* node : cluster.all(kinds::Node)) {
        if (node->status()["addresses"].findItem("address", host.label)
            || (!host.name.empty() && before(node->name(), ".") == before(host.name, ".")))
            return node->ref();
    }
    return ObjectRef::of(kinds::Node, "",
                         host.name.empty() || host.name.starts_with("localhost") ? host.label : host.name);
}

class Builder {
public:
    explicit Builder(const Cluster& cluster)
        : m_cluster(cluster)
    {
    }

    Hosts build() &&
    {
        std::map<std::tuple<Host*, std::string_view, std::string_view, std::string_view>, const ContainerState*> latest;
        for (const HostRecord* record : m_cluster.records<HostRecord>()) {
            Host& host = hostOf(record->file);
            if (const auto* name = dynamic_cast<const HostName*>(record)) {
                host.name = name->name;
            } else if (const auto* failed = dynamic_cast<const FailedUnits*>(record)) {
                std::ranges::copy_if(failed->units, std::back_inserter(host.failedUnits), [&](const auto& unit) {
                    return std::ranges::count(host.failedUnits, unit.name, &FailedUnits::Unit::name) == 0;
                });
            } else if (const auto* stages = dynamic_cast<const ServiceStages*>(record)) {
                host.stages.emplace(placeOf(record->file).name, stages);
            } else if (const auto* container = dynamic_cast<const ContainerState*>(record)) {
                const ContainerState*& known = latest[{&host, container->ns, container->pod, container->name}];
                known = known && known->created > container->created ? known : container;
            }
        }
        for (const auto& [key, container] : latest) {
            if (container->exitCode != 0 && m_cluster.age(container->finished) < std::chrono::hours(1))
                std::get<0>(key)->failedContainers.push_back(container);
        }
        for (const Log& log : m_cluster.logs()) {
            if (m_cluster.snapshot().index(log.file).format == hostFormat)
                addLog(log);
        }
        for (Host& host : m_hosts.all) {
            for (const auto& [unit, journal] : host.journals)
                host.name = host.name.empty() ? nameIn(m_cluster.snapshot(), *journal) : host.name;
            host.label = host.label.empty() ? host.name : host.label;
            host.node = nodeOf(m_cluster, host);
        }
        return std::move(m_hosts);
    }

private:
    HostPath placeOf(FileId file) const
    {
        return parseHostPath(m_cluster.snapshot().file(file).path).value_or(HostPath());
    }

    Host& hostOf(FileId file)
    {
        const HostPath place = placeOf(file);
        const std::size_t input = m_cluster.snapshot().file(file).input;
        Host*& host = m_byPlace[{input, place.root, place.host}];
        if (!host) {
            const Host::Role role = place.host.empty() ? Host::Role::Node
                : place.host == bootstrapHost          ? Host::Role::Bootstrap
                                                       : Host::Role::ControlPlane;
            host = &m_hosts.all.emplace_back(Host{role, {input, std::string(place.root)}, std::string(place.host)});
        }
        return *host;
    }

    void addLog(const Log& log)
    {
        const HostPath place = placeOf(log.file);
        Host& host = hostOf(log.file);
        Hosts::Writer& writer = m_hosts.writers[log.file] = {&host};
        if (place.role == HostPath::Role::Journal) {
            writer.unit = place.name;
            host.journals.emplace(place.name, &log);
        }
        const std::string_view path = m_cluster.snapshot().file(log.file).path;
        for (const ContainerState* container : host.failedContainers) {
            if (container->id == place.name
                || (!container->logPath.empty() && path.ends_with(container->logPath.substr(1))))
                writer.failedContainer = container;
        }
    }

    const Cluster& m_cluster;
    Hosts m_hosts;
    std::map<std::tuple<std::size_t, std::string_view, std::string_view>, Host*> m_byPlace;
};

} // namespace

Hosts Hosts::build(const Cluster& cluster)
{
    return Builder(cluster).build();
}

} // namespace gs
