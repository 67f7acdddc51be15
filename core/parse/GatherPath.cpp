#include "core/parse/GatherPath.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/bundles/HostPath.h"

namespace gs {

namespace {

std::string_view withoutExtension(std::string_view name)
{
    consumeSuffix(name, ".gz");
    return name.substr(0, name.rfind('.'));
}

LogRole roleOf(std::string_view name)
{
    return name.starts_with("rotated/") || contains(name, ".log.2") ? LogRole::Rotated
        : contains(name, "previous")                                ? LogRole::Previous
                                                                    : LogRole::Current;
}

std::string groupFolder(std::string_view group, std::string_view ns)
{
    return concat(ns.empty() ? "cluster-scoped-resources/" : concat("namespaces/", ns, "/"),
                  group.empty() ? "core" : group, "/");
}

} // namespace

std::optional<GatherPath> parseGatherPath(std::string_view path)
{
    const std::vector<std::string_view> parts = split(path, "/");
    for (std::size_t at = 0; at + 2 < parts.size(); ++at) {
        const bool namespaced = parts[at] == "namespaces";
        if (!namespaced && parts[at] != "cluster-scoped-resources")
            continue;
        GatherPath place;
        place.root = folderOf(path.substr(0, std::size_t(parts[at].data() - path.data())));
        const auto below = std::span(parts).subspan(at + (namespaced ? 2 : 1));
        if (namespaced)
            place.ns = parts[at + 1];
        if (below.size() == 1 && withoutExtension(below[0]) == place.ns) {
            place = {place.root, "", "", "namespaces"};
        } else if (below.size() == 3 && below[0] == "pods" && withoutExtension(below[2]) == below[1]) {
            place.plural = "pods";
        } else if ((below.size() == 2 || below.size() == 3) && below[0] != "pods") {
            place.group = below[0] == "core" ? "" : below[0];
            place.isList = below.size() == 2;
            place.plural = place.isList ? withoutExtension(below[1]) : below[1];
        }
        return place;
    }
    return std::nullopt;
}

bool isGatherFile(std::string_view path)
{
    static const Pattern collected(
        R"((?:^|/)(?:namespaces|cluster-scoped-resources|host_service_logs|audit_logs|etcd_info|ingress_controllers)"
        R"(|monitoring|insights-data|static-pods|network_logs|machine_config_ondisk|web_hooks|oc_cmds|nodes/[^/]+)"
        R"(|config/(?:pod|configmaps))/|(?:^|/)(?:nodes/debug|gather\.logs|must-gather\.logs|event-filter\.html|aggregated-discovery-apis?\.yaml)$)");
    return collected.matches(path) || podLogAt(path) || parseHostPath(path) || contains(path, "cluster-resources/");
}

std::optional<std::string_view> insightsRootOf(std::string_view path)
{
    for (const std::string_view marker : {"config/version.json", "config/id", "insights-operator/gathers.json"}) {
        std::string_view root = path;
        if (consumeSuffix(root, marker) && (root.empty() || consumeSuffix(root, "/")))
            return root;
    }
    return std::nullopt;
}

std::optional<Kind> kindAt(std::string_view path)
{
    static constexpr std::array<std::pair<std::string_view, Kind>, 10> insights{{
        {"config/version", kinds::ClusterVersion},
        {"config/infrastructure", kinds::Infrastructure},
        {"config/clusteroperator/*", kinds::ClusterOperator},
        {"config/node/*", kinds::Node},
        {"config/pod/*/*", kinds::Pod},
        {"config/machines/*/*", kinds::Machine},
        {"config/machineconfigpools/*", kinds::MachineConfigPool},
        {"config/machineconfigs/*", kinds::MachineConfig},
        {"config/pdbs/*/*", kinds::PodDisruptionBudget},
        {"machinesets/*/*", kinds::MachineSet},
    }};
    if (const auto place = parseGatherPath(path)) {
        for (const Kind kind : kinds::all) {
            if (kind.group == place->group && pluralOf(kind.name) == place->plural)
                return kind;
        }
        return std::nullopt;
    }
    const std::vector<std::string_view> parts = split(withoutExtension(path), "/");
    for (const auto& [pattern, kind] : insights) {
        const std::vector<std::string_view> wanted = split(pattern, "/");
        if (wanted.size() <= parts.size()
            && std::equal(wanted.rbegin(), wanted.rend(), parts.rbegin(),
                          [](auto w, auto p) { return w == "*" || w == p; }))
            return kind;
    }
    return std::nullopt;
}

std::optional<Log> podLogAt(std::string_view path)
{
    static const std::array layouts{
        Pattern(
            R"((?:^|/)namespaces/([^/]+)/pods/([^/]+)/([^/]+)/(?:[^/]+/)?logs/(rotated/[^/]+|[^/]+\.log(?:\.gz)?)$)"),
        Pattern(R"((?:^|/)config/pod/([^/]+)/logs/([^/]+)/([^/_]+)_((?:current|previous)\.log)$)"),
        Pattern(R"((?:^|/)pods/([^/_]+)_([^/_]+)_([^/_]+?)((?:_previous)?\.log(?:\.gz)?)$)"),
        Pattern(
            R"((?:^|/)cluster-resources/pods/logs/([^/]+)/([^/]+)/([^/]+?)(?<!-logs-errors)((?:-previous)?\.log)$)"),
        Pattern(R"((?:^|/)var/log/pods/([^/_]+)_([^/_]+)_[^/]+/([^/]+)/(\d+\.log[^/]*)$)"),
    };
    if (!contains(path, ".log"))
        return std::nullopt;
    for (const Pattern& layout : layouts) {
        if (const auto match = layout.find(path)) {
            // Insights keeps only the tail of a log, or the lines that match its filters.
            return Log{.ns = std::string((*match)[1]),
                       .pod = std::string((*match)[2]),
                       .container = std::string((*match)[3]),
                       .role = roleOf((*match)[4]),
                       .filtered = &layout == &layouts[1]};
        }
    }
    return std::nullopt;
}

std::string gatherPathOf(const ObjectRef& ref, std::string_view plural)
{
    if (ref.is(kinds::Namespace))
        return concat("namespaces/", ref.name, "/", ref.name, ".yaml");
    if (ref.is(kinds::Pod))
        return concat("namespaces/", ref.ns, "/pods/", ref.name, "/", ref.name, ".yaml");
    return concat(groupFolder(ref.group, ref.ns), plural.empty() ? pluralOf(ref.kind) : std::string(plural), "/",
                  ref.name, ".yaml");
}

std::string gatherListPath(std::string_view group, std::string_view plural, std::string_view ns)
{
    return concat(groupFolder(group, ns), plural, ".yaml");
}

std::string gatherLogPath(std::string_view ns, std::string_view pod, std::string_view container, std::string_view name)
{
    return concat("namespaces/", ns, "/pods/", pod, "/", container, "/", container, "/logs/", name);
}

} // namespace gs
