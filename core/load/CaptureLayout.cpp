#include "core/load/CaptureLayout.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/model/ObjectBody.h"
#include "core/parse/GatherPath.h"
#include "core/parse/bundles/HostPath.h"
#include "core/parse/bundles/ListFiles.h"

#include <algorithm>
#include <numeric>

namespace gs {

namespace {

using Files = std::vector<std::shared_ptr<const FileIndex>>;
using Folder = std::pair<std::size_t, std::string_view>; // an input and a path in it

/// The entry for the nearest folder at or above `folder`.
template <typename T>
const T* nearest(const std::map<Folder, T>& entries, Folder folder)
{
    while (true) {
        if (const auto found = entries.find(folder); found != entries.end())
            return &found->second;
        if (folder.second.empty())
            return nullptr;
        folder.second = folderOf(folder.second);
    }
}

std::optional<TimeRange> timeInInsightsName(std::string_view path)
{
    static const Pattern name(R"(insights-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d))");
    const auto m = name.find(path);
    const auto time = m ? parseTime(concat((*m)[1], "T", (*m)[2], ":", (*m)[3], ":", (*m)[4], "Z")) : std::nullopt;
    return time ? std::optional(TimeRange{*time, *time}) : std::nullopt;
}

/// The folder of a log bundle, sosreport, support bundle or dump, judged by the files that each of them has.
std::optional<std::string_view> bundleRootOf(std::string_view path)
{
    const auto place = parseHostPath(path);
    return place && place->role == HostPath::Role::Journal ? place->root : dumpRootOf(path);
}

/// What tells one cluster from another.
struct Identity {
    std::string id;
    std::string label; // of a paste's part
    std::map<ObjectRef, std::string> uids; // of objects that live as long as their cluster
    bool hasData = false;

    bool empty() const { return id.empty() && label.empty() && uids.empty(); }

    /// Nothing if the two have nothing to compare.
    std::optional<bool> sameAs(const Identity& other) const
    {
        if (!id.empty() && !other.id.empty())
            return id == other.id;
        if (!label.empty() || !other.label.empty())
            return label == other.label;
        std::optional<bool> same;
        for (const auto& [ref, uid] : uids) {
            if (const auto found = other.uids.find(ref); found != other.uids.end())
                same = same.value_or(false) || found->second == uid;
        }
        return same;
    }
};

bool livesWithCluster(const ObjectRef& ref)
{
    if (ref.is(kinds::Namespace))
        return ref.name.starts_with("kube-") || ref.name.starts_with("openshift-") || ref.name == "default";
    return ref.is(kinds::ClusterVersion) || ref.is(kinds::ClusterOperator) || ref.is(kinds::Infrastructure);
}

class Layout {
public:
    Layout(const std::vector<Input>& inputs, const Files& files)
        : m_inputs(inputs)
        , m_files(files)
    {
        findRoots();
        for (const auto& index : files)
            place(*index);
        findClusters();
    }

    CaptureLayout result;

private:
    std::size_t addCapture(Capture capture)
    {
        capture.index = result.captures.size();
        result.captures.push_back(std::move(capture));
        m_identities.emplace_back();
        return result.captures.size() - 1;
    }

    void findRoots()
    {
        std::map<Folder, CaptureKind> kinds;
        std::map<Folder, TimeRange> times;
        for (const auto& index : m_files) {
            const SourceFile& file = index->file;
            if (const auto root = insightsRootOf(file.path))
                kinds[{file.input, *root}] = CaptureKind::Insights;
            else if (const auto place = parseGatherPath(file.path))
                kinds.emplace(Folder(file.input, place->root), CaptureKind::Gather);
            else if (contains('/' + file.path, "/audit_logs/"))
                kinds.emplace(Folder(file.input, folderOf(before(file.path, "audit_logs/"))), CaptureKind::Gather);
            else if (const auto bundle = bundleRootOf(file.path))
                kinds.emplace(Folder(file.input, *bundle), CaptureKind::Gather);
            if (index->collected)
                times[{file.input, folderOf(file.path)}] = *index->collected;
        }
        for (const auto& [root, kind] : kinds) {
            const std::size_t* outer
                = root.second.empty() ? nullptr : nearest(m_roots, {root.first, folderOf(root.second)});
            if (outer && kind == CaptureKind::Gather && result.captures[*outer].kind == CaptureKind::Insights)
                continue; // some records of an Insights archive lie in folders named like a gather's
            Capture capture{.kind = kind, .input = root.first, .root = std::string(root.second)};
            if (kind == CaptureKind::Insights) {
                capture.collected = timeInInsightsName(root.second.empty() ? m_inputs[root.first].name : root.second);
                capture.embedded = outer && contains(root.second, "insights-data/");
            } else if (const TimeRange* time = nearest(times, root)) {
                capture.collected = *time;
            }
            m_roots[root] = addCapture(std::move(capture));
        }
    }

    void place(const FileIndex& index)
    {
        const SourceFile& file = index.file;
        const std::size_t* root = nearest(m_roots, {file.input, folderOf(file.path)});
        const std::size_t first = root && index.parts.empty() ? *root : result.captures.size();
        result.firstCapture.push_back(first);
        for (const FilePart& part : index.parts) {
            const auto time = part.time ? std::optional(TimeRange{*part.time, *part.time}) : std::nullopt;
            const std::size_t capture = addCapture({.input = file.input, .root = file.path, .collected = time});
            if (!part.clusterLabel.empty())
                m_identities[capture].label = concat(std::to_string(std::size_t(file.id)), ":", part.clusterLabel);
        }
        if (first == result.captures.size())
            addCapture({.input = file.input, .root = file.path});

        const auto identityOf = [&](std::uint16_t part) -> Identity& {
            return m_identities[first + (part < index.parts.size() ? part : 0)];
        };
        for (const Log& log : index.logs)
            identityOf(log.part).hasData = true;
        for (const auto& records : index.records)
            identityOf(records->part).hasData = true;
        for (const Listing& listing : index.listings)
            identityOf(listing.part).hasData = true;
        for (const ObjectVersion& version : index.objects) {
            Identity& identity = identityOf(version.part);
            identity.hasData = true;
            if (!version.uid.empty() && livesWithCluster(version.ref))
                identity.uids[version.ref] = version.uid;
            if (identity.id.empty() && version.ref.is(kinds::ClusterVersion)) {
                const DocumentPtr body
                    = version.built ? version.built : parseObjectBody(*file.content, version).value_or(nullptr);
                identity.id = body ? body->root().at("spec.clusterID").text() : "";
            }
        }
    }

    std::string fullPath(const Capture& capture) const { return m_inputs[capture.input].name + '/' + capture.root; }

    /// Among `candidates`, the cluster with a capture whose path has most in common with this one's.
    std::size_t closestCluster(const Capture& capture, const std::vector<std::size_t>& candidates) const
    {
        const std::string path = fullPath(capture);
        std::pair<std::ptrdiff_t, std::size_t> best(-1, candidates.front());
        for (const std::size_t cluster : candidates) {
            for (const std::string& other : m_clusterPaths[cluster]) {
                const std::ptrdiff_t common = std::ranges::mismatch(path, other).in1 - path.begin();
                if (common > best.first)
                    best = {common, cluster};
            }
        }
        return best.second;
    }

    void findClusters()
    {
        // The captures that say most go first, so that the others have something to join.
        std::vector<std::size_t> order(result.captures.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t i) {
            const Capture& capture = result.captures[i];
            return std::tuple(capture.embedded, m_identities[i].id.empty(), m_identities[i].empty(), capture.input,
                              std::string_view(capture.root));
        });
        std::vector<Identity> clusters;
        for (const std::size_t i : order) {
            Capture& capture = result.captures[i];
            const Identity& identity = m_identities[i];
            if (!identity.hasData)
                continue;
            std::vector<std::size_t> same;
            std::vector<std::size_t> possible;
            for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
                const auto verdict
                    = identity.empty() || capture.embedded ? std::nullopt : identity.sameAs(clusters[cluster]);
                if (verdict.value_or(true))
                    (verdict ? same : possible).push_back(cluster);
            }
            if (same.empty() && possible.empty()) {
                capture.cluster = clusters.size();
                clusters.push_back(identity);
                m_clusterPaths.emplace_back();
            } else {
                capture.cluster = closestCluster(capture, same.empty() ? possible : same);
                clusters[capture.cluster].uids.insert(identity.uids.begin(), identity.uids.end());
            }
            if (clusters[capture.cluster].id.empty())
                clusters[capture.cluster].id = identity.id;
            if (!identity.empty())
                m_clusterPaths[capture.cluster].push_back(fullPath(capture));
        }
        for (const Identity& cluster : clusters)
            result.clusterIds.push_back(cluster.id);
    }

    const std::vector<Input>& m_inputs;
    const Files& m_files;
    std::map<Folder, std::size_t> m_roots;
    std::vector<Identity> m_identities; // for each capture
    std::vector<std::vector<std::string>> m_clusterPaths;
};

} // namespace

CaptureLayout layOutCaptures(const std::vector<Input>& inputs, const Files& files)
{
    return Layout(inputs, files).result;
}

} // namespace gs
