#include "core/analysis/coverage/CoverageSummary.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs {

namespace {

using Topic = CoverageSummary::Topic;

Topic kindTopic(const Cluster& cluster, Kind kind, std::string_view command)
{
    Topic topic{Message::verbatim(kind.name), cluster.coverage(kind)};
    if (topic.coverage != Coverage::Collected)
        topic.command = command;
    if (topic.coverage < Coverage::Partial)
        return topic;
    const Objects objects = cluster.all(kind);
    std::set<std::string_view> namespaces;
    for (const Object* object : objects) {
        if (!object->ns().empty())
            namespaces.insert(object->ns());
    }
    const Message count = Message::tr("%n {object|objects}", nullptr, std::ssize(objects));
    topic.extent = objects.empty() ? Message::tr("There were none")
        : namespaces.empty()
        ? count
        : Message::tr("%1 in %n {namespace|namespaces}", nullptr, std::ssize(namespaces)).arg(count);
    return topic;
}

template <typename Wanted>
Topic fileTopic(const Cluster& cluster, Message name, std::string_view command, const Wanted& wanted)
{
    std::int64_t files = 0;
    std::uint64_t bytes = 0;
    for (const auto& index : cluster.snapshot().files()) {
        if (index->file.content->size() > 0 && cluster.snapshot().captureOf(index->file.id).cluster == cluster.index()
            && wanted(*index)) {
            ++files;
            bytes += index->file.content->size();
        }
    }
    if (files == 0)
        return {std::move(name), Coverage::NotCollected, {}, std::string(command)};
    return {std::move(name),
            Coverage::Collected,
            Message::tr("%1 in %n {file|files}", nullptr, files).arg(formatBytes(bytes)),
            {}};
}

std::vector<Topic> topicsOf(const Cluster& cluster)
{
    static constexpr std::array<std::pair<Kind, std::string_view>, 13> wanted{{
        {kinds::ClusterVersion, "oc adm inspect clusterversion"},
        {kinds::ClusterOperator, "oc adm inspect clusteroperators"},
        {kinds::Node, "oc adm inspect nodes"},
        {kinds::MachineConfigPool, "oc adm inspect machineconfigpools"},
        {kinds::Machine, "oc adm inspect machines.machine.openshift.io -n openshift-machine-api"},
        {kinds::Pod, "oc adm inspect ns/NAMESPACE"},
        {kinds::Deployment, "oc adm inspect ns/NAMESPACE"},
        {kinds::Event, "oc adm inspect ns/NAMESPACE"},
        {kinds::ClusterServiceVersion, "oc adm inspect -A olm"},
        {kinds::Subscription, "oc adm inspect -A olm"},
        {kinds::InstallPlan, "oc adm inspect -A olm"},
        {kinds::CatalogSource, "oc adm inspect -A olm"},
        {kinds::ClusterExtension, "oc adm inspect clusterextensions"},
    }};
    std::vector<Topic> topics;
    for (const auto& [kind, command] : wanted)
        topics.push_back(kindTopic(cluster, kind, command));
    topics.push_back(fileTopic(cluster, Message::tr("Logs"), "oc adm must-gather",
                               [](const FileIndex& index) { return !index.logs.empty(); }));
    topics.push_back(fileTopic(cluster, Message::tr("Cluster-version operator's pod log"),
                               "oc adm inspect ns/openshift-cluster-version", [](const FileIndex& index) {
                                   return std::ranges::count(index.logs, "cluster-version-operator", &Log::container)
                                       > 0;
                               }));
    topics.push_back(fileTopic(cluster, Message::tr("Audit logs"), "oc adm must-gather -- /usr/bin/gather_audit_logs",
                               [](const FileIndex& index) { return containsIgnoringCase(index.format, "audit"); }));
    return topics;
}

Message kindOf(const Capture& capture)
{
    if (capture.kind == CaptureKind::Insights)
        return capture.embedded ? Message::tr("Older Insights snapshot") : Message::tr("Insights archive");
    return capture.kind == CaptureKind::Gather ? Message::tr("Gather") : Message::tr("File or paste");
}

} // namespace

CoverageSummary CoverageSummary::build(const Cluster& cluster)
{
    const Snapshot& snapshot = cluster.snapshot();
    std::vector<std::pair<std::size_t, std::uint64_t>> sizes(snapshot.captures().size());
    for (const auto& index : snapshot.files()) {
        for (std::uint16_t part = 0; part < std::max<std::size_t>(index->parts.size(), 1); ++part) {
            auto& [files, bytes] = sizes[snapshot.captureOf(index->file.id, part).index];
            ++files;
            bytes += index->file.content->size();
        }
    }
    CoverageSummary summary{countFiles(snapshot), topicsOf(cluster), {}};
    for (const Capture* capture : cluster.captures()) {
        const std::string_view input = baseName(snapshot.inputs()[capture->input].name);
        const bool sameName = capture->root.empty() || capture->root == input;
        summary.sources.push_back({capture, kindOf(*capture),
                                   sameName ? std::string(input) : concat(input, ": ", capture->root),
                                   sizes[capture->index].first, sizes[capture->index].second});
    }
    return summary;
}

std::size_t countFiles(const Snapshot& snapshot)
{
    static const Pattern archive(
        R"(^.*?(?:^|/)(?:insights-data|nodes|network_logs|monitoring|metrics)/.*?\.(?:tar|tgz|zip|tar\.\w+)/)");
    std::set<std::pair<std::size_t, std::string_view>> archives;
    std::size_t plain = 0;
    for (const auto& index : snapshot.files()) {
        const std::string_view path = index->file.path;
        if (const auto match = contains(path, ".t") || contains(path, ".zip/") ? archive.find(path) : std::nullopt)
            archives.emplace(index->file.input, match->front());
        else
            ++plain;
    }
    return plain + archives.size();
}

Message coverageInWords(Coverage coverage)
{
    if (coverage == Coverage::Collected)
        return Message::tr("Collected");
    if (coverage == Coverage::Partial)
        return Message::tr("Only some");
    return coverage == Coverage::Damaged ? Message::tr("Damaged") : Message::tr("Not collected");
}

} // namespace gs
