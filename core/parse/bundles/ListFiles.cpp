#include "core/parse/bundles/ListFiles.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/objects/ObjectSink.h"

#include <algorithm>

namespace gs {

namespace {

std::optional<Kind> kindCalled(std::string_view name)
{
    static constexpr std::array<std::pair<std::string_view, Kind>, 7> shortened{{
        {"pvs", kinds::PersistentVolume},
        {"pvcs", kinds::PersistentVolumeClaim},
        {"csr", kinds::CertificateSigningRequest},
        {"clusterversion", kinds::ClusterVersion},
        {"endpoints", kinds::Endpoints},
        {"resource-quota", kinds::ResourceQuota},
        {"pod-disruption-budgets", kinds::PodDisruptionBudget},
    }};
    for (const auto& [word, kind] : shortened) {
        if (word == name)
            return kind;
    }
    const std::string plural = replaced(name, "-", "");
    const auto kind = std::ranges::find_if(kinds::all, [&](Kind known) { return pluralOf(known.name) == plural; });
    return kind == kinds::all.end() ? std::nullopt : std::optional(*kind);
}

bool isWholeList(const FileStart& start)
{
    const auto place = parseListPath(start.path);
    if (!place)
        return false;
    const std::string_view text = trimmed(start.text);
    if (!place->commonName)
        return text.starts_with('[') || (text.starts_with('{') && contains(text, "\"items\""));
    const std::string type = concat(place->kind.name, "List");
    return contains(text.substr(0, 60), concat("\"kind\": \"", type, "\""))
        || contains(text, concat("\nkind: ", type, "\n"));
}

void readWholeList(FileIndex& index, const Job& /*job*/)
{
    const ListPath place = parseListPath(index.file.path).value_or(ListPath());
    ObjectSink sink(index);
    (index.file.path.ends_with(".yaml") ? scanYamlObjects : scanJsonObjects)(sink);
    // Older support bundles hold bare arrays, whose items have no kind.
    for (ObjectVersion& version : index.objects) {
        if (version.ref.kind.empty())
            version.ref = ObjectRef::of(place.kind, version.ref.ns, version.ref.name);
    }
    sink.finish();
    const bool fits = std::ranges::all_of(index.objects, [&](const ObjectVersion& version) {
        return version.ref.is(place.kind) && (place.ns.empty() || version.ref.ns == place.ns);
    });
    if (fits && index.problems.empty())
        index.listings.push_back({std::string(place.kind.group), std::string(place.kind.name), std::string(place.ns)});
}

} // namespace

std::optional<ListPath> parseListPath(std::string_view path)
{
    static const Pattern supportBundle(R"(^(?:(.*)/)?cluster-resources/([a-z-]+)(?:/([a-z\d-]+))?(?<!-errors)\.json$)");
    static const Pattern logBundle(R"(^((?:.*/)?log-bundle[^/]*(?=/))?/?resources/([a-z]+)\.json$)");
    static const Pattern dump(
        R"(^(?:(.*)/)?(?|()(nodes)|([a-z\d-]+)/(events|replication-controllers|services|daemonsets|deployments|replicasets|pods))\.(?:json|yaml)$)");
    const auto place = [](std::string_view root, std::string_view name, std::string_view ns, bool commonName) {
        const auto kind = kindCalled(name);
        return kind ? std::optional(ListPath{root, *kind, ns, commonName}) : std::nullopt;
    };
    if (const auto m = supportBundle.find(path))
        return place((*m)[1], (*m)[2], (*m)[3], false);
    if (const auto m = logBundle.find(path))
        return place((*m)[1], (*m)[2], "", false);
    const auto m = contains(path, "namespaces/") ? std::nullopt : dump.find(path);
    return m ? place((*m)[1], (*m)[3], (*m)[2], true) : std::nullopt;
}

std::optional<std::string_view> dumpRootOf(std::string_view path)
{
    const auto place = contains(path, "cluster-resources/") || contains(path, "/replication-controllers.")
        ? parseListPath(path)
        : std::nullopt;
    return place ? std::optional(place->root) : std::nullopt;
}

std::vector<Format> listFormats()
{
    return {{"whole list", isWholeList, readWholeList}};
}

} // namespace gs
