#include "core/analysis/install/Bootstraps.h"

#include "core/analysis/install/InstallOutcome.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/LineReader.h"
#include "core/model/Snapshot.h"

#include <algorithm>

namespace gs {

namespace {

using Stage = BootstrapStage;

Stage stageBegunBy(std::string_view message)
{
    static constexpr std::array<std::pair<std::string_view, Stage>, 12> markers{{
        {"Rendering ", Stage::Rendering},
        {"Waiting for etcd cluster", Stage::Etcd},
        {"etcdctl failed", Stage::Etcd},
        {"Starting cluster-bootstrap", Stage::Api},
        {"Starting temporary bootstrap control plane", Stage::Api},
        {"API is up", Stage::ControlPlane},
        {"Created \"", Stage::ControlPlane},
        {"Pod Status:", Stage::ControlPlane},
        {"All self-hosted control plane components successfully started", Stage::Handover},
        {"Sending bootstrap-success event", Stage::Handover},
        {"Waiting for CEO to finish", Stage::EtcdOperator},
        {"bootkube.service complete", Stage::Complete},
    }};
    const auto marker
        = std::ranges::find_if(markers, [&](const auto& known) { return message.starts_with(known.first); });
    return marker == markers.end() ? Stage::Unknown : marker->second;
}

/// systemd restarts bootkube after each failure, and it then passes the earlier stages again. So the furthest counts.
class BootkubeReader {
public:
    explicit BootkubeReader(Bootstrap& bootstrap)
        : m_bootstrap(bootstrap)
    {
    }

    void read(const Content& content, const Log& log)
    {
        LogLineParser parser(log.near);
        LineReader lines(content, log.begin, log.end);
        while (const auto line = lines.next()) {
            const SourceRef source = sourceRange(log.file, line->offset, line->offset + line->text.size());
            const std::string_view message = trimmed(after(line->text, "]: "));
            const std::string_view header = before(line->text, "]: ");
            if (contains(header, " systemd["))
                takeExit(message);
            else if (!message.empty() && !contains(header, " podman["))
                take(message, source, parser.parse(line->text).time);
        }
    }

private:
    void takeExit(std::string_view message)
    {
        if (!contains(message, "Main process exited") || contains(message, "status=0/"))
            return;
        ++m_bootstrap.failures;
        std::tie(m_bootstrap.lastError, m_bootstrap.lastErrorAt) = std::exchange(m_lastWords, {});
        m_saidError = false;
    }

    void take(std::string_view message, SourceRef source, std::optional<Time> time)
    {
        static const Pattern endpoint(R"(^https?://(\S+):\d+ is (un)?healthy)");
        static const Pattern pod(R"(^Pod Status:\s*(\S+)\s+(\w+))");
        static const Pattern manifest(
            R"re(^(?:(Created|Skipped|Updated status for)|Failed to create)? ?"([^"]+\.(?:ya?ml|json))")re");
        static const Pattern error(R"(^(?:(?i:error|fatal|panic)\b|F\d{4} ))");
        const auto member = endpoint.find(message);
        const Stage stage = member ? Stage::Etcd : stageBegunBy(message);
        if (stage > m_bootstrap.stage
            || (stage == Stage::Rendering && stage == m_bootstrap.stage && message != m_bootstrap.step))
            m_bootstrap
                = {m_bootstrap.host, stage, stage == Stage::Rendering ? std::string(message) : "", time, source};
        const auto note = [&](std::map<std::string, SourceRef>& open, std::string_view name, bool done) {
            if (done)
                open.erase(std::string(name));
            else
                open[std::string(name)] = source;
        };
        if (member && m_bootstrap.stage == Stage::Etcd)
            note(m_bootstrap.awaited, (*member)[1], (*member)[2].empty());
        else if (const auto status = pod.find(message); status && m_bootstrap.stage == Stage::ControlPlane)
            note(m_bootstrap.awaited, (*status)[1], (*status)[2] == "Ready");
        else if (const auto file = manifest.find(message))
            note(m_bootstrap.refusedManifests, (*file)[2], !(*file)[1].empty());
        // The script gathers data after an error, so its very last line is seldom the reason.
        if (const bool isError = error.matches(message); isError || !m_saidError) {
            m_lastWords = {std::string(message), source};
            m_saidError = isError;
        }
    }

    Bootstrap& m_bootstrap;
    std::pair<std::string, SourceRef> m_lastWords;
    bool m_saidError = false;
};

Stage stageNamed(std::string_view name)
{
    return name == "wait-for-etcd"                                     ? Stage::Etcd
        : name == "cb-bootstrap"                                       ? Stage::Api
        : name == "wait-for-ceo"                                       ? Stage::EtcdOperator
        : name.ends_with("-bootstrap") || name.ends_with("-manifests") ? Stage::Rendering
                                                                       : Stage::Unknown;
}

void takeStages(Bootstrap& bootstrap, const ServiceStages& stages, Stage stage, std::string_view step)
{
    if (stage > bootstrap.stage)
        bootstrap = {bootstrap.host,
                     stage,
                     std::string(step),
                     stages.since,
                     stages.source,
                     {},
                     {},
                     stages.error.empty() ? 0U : 1U,
                     stages.error};
}

/// bootkube does not start before the images are there.
void findUnfinishedPull(const Cluster& cluster, Bootstrap& bootstrap)
{
    const Host& host = *bootstrap.host;
    for (const std::string_view unit : {"node-image-pull", "release-image"}) {
        if (const auto stages = host.stages.find(unit); stages != host.stages.end()) {
            if (!stages->second->succeeded)
                takeStages(bootstrap, *stages->second, Stage::Images, unit);
            continue;
        }
        const auto journal = host.journals.find(unit);
        if (journal == host.journals.end() || bootstrap.stage != Stage::Unknown)
            continue;
        const Log& log = *journal->second;
        LineReader lines(*cluster.snapshot().file(log.file).content);
        while (const auto line = lines.next()) {
            if (contains(line->text, "systemd[1]: Finished ") || contains(line->text, "systemd[1]: Started Download"))
                bootstrap = {&host};
            else if (contains(line->text, "]: Pulling ") && bootstrap.stage == Stage::Unknown)
                bootstrap = {&host, Stage::Images, std::string(unit), LogLineParser(log.near).parse(line->text).time,
                             sourceRange(log.file, line->offset, line->offset + line->text.size())};
        }
    }
}

Bootstrap bootstrapOf(const Cluster& cluster, const Host& host)
{
    Bootstrap bootstrap{&host};
    if (hasBeenInstalled(cluster))
        return {&host, Stage::Complete};
    if (const auto [journal, end] = host.journals.equal_range("bootkube"); journal != end)
        BootkubeReader(bootstrap).read(*cluster.snapshot().file(journal->second->file).content, *journal->second);
    if (const auto found = host.stages.find("bootkube"); found != host.stages.end()) {
        const ServiceStages& stages = *found->second;
        takeStages(bootstrap, stages, stages.succeeded ? Stage::Complete : stageNamed(stages.stage), stages.stage);
    }
    if (bootstrap.stage == Stage::Unknown)
        findUnfinishedPull(cluster, bootstrap);
    return bootstrap;
}

} // namespace

const Bootstrap* Bootstraps::of(const Host& host) const
{
    const auto found = std::ranges::find_if(all, [&](const Bootstrap& one) { return one.host->bundle == host.bundle; });
    return found == all.end() || host.role == Host::Role::Node ? nullptr : &*found;
}

Bootstraps Bootstraps::build(const Cluster& cluster)
{
    Bootstraps bootstraps;
    for (const Host& host : cluster.derived<Hosts>().all) {
        if (host.role == Host::Role::Bootstrap)
            bootstraps.all.push_back(bootstrapOf(cluster, host));
    }
    return bootstraps;
}

} // namespace gs
