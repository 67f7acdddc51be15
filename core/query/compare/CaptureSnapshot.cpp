#include "core/query/compare/CaptureSnapshot.h"

#include "core/base/Text.h"
#include "core/load/CaseLoader.h"

namespace gs {

namespace {

/// `oc adm must-gather` gives each image a folder, and writes one timestamp file beside those.
bool areImagesOfOneGather(const Snapshot& snapshot, const Capture& a, const Capture& b)
{
    const std::string_view parent = folderOf(a.root);
    if (a.input != b.input || a.kind != CaptureKind::Gather || b.kind != a.kind || parent != folderOf(b.root))
        return false;
    if (a.collected && b.collected && a.collected->begin <= b.collected->end && b.collected->begin <= a.collected->end)
        return true;
    return std::ranges::any_of(snapshot.files(), [&](const auto& index) {
        return index->collected && index->file.input == a.input && folderOf(index->file.path) == parent;
    });
}

} // namespace

std::vector<const Capture*> successiveCaptures(const Cluster& cluster)
{
    const Snapshot& snapshot = cluster.snapshot();
    std::map<const Capture*, std::pair<bool, std::size_t>> weights;
    for (const auto& index : snapshot.files()) {
        if (index->objects.empty() || index->parts.size() > 1)
            continue;
        auto& [isDefaultImage, objects] = weights[&snapshot.captureOf(index->file.id)];
        isDefaultImage = isDefaultImage || contains(index->file.path, "/clusteroperators");
        objects += index->objects.size();
    }
    std::vector<const Capture*> captures;
    for (const Capture* capture : comparableCaptures(cluster)) {
        if (capture->embedded)
            continue;
        const auto sibling = std::ranges::find_if(
            captures, [&](const Capture* other) { return areImagesOfOneGather(snapshot, *other, *capture); });
        if (sibling == captures.end())
            captures.push_back(capture);
        else if (weights[capture] > weights[*sibling])
            *sibling = capture;
    }
    return captures;
}

std::vector<const Capture*> comparableCaptures(const Cluster& cluster)
{
    const Snapshot& snapshot = cluster.snapshot();
    std::set<const Capture*> withObjects;
    for (const auto& index : snapshot.files()) {
        if (!index->objects.empty() && index->parts.size() <= 1)
            withObjects.insert(&snapshot.captureOf(index->file.id));
    }
    std::vector<const Capture*> captures = cluster.captures();
    std::erase_if(captures, [&](const Capture* capture) { return !withObjects.contains(capture); });
    return captures;
}

SnapshotPtr snapshotOfCapture(const Snapshot& snapshot, const Capture& capture, const Job& job)
{
    std::vector<NamedContent> files;
    for (const auto& index : snapshot.files()) {
        const SourceFile& file = index->file;
        // A gather's time may stand in a folder above its root.
        const std::string_view folder = folderOf(file.path);
        const bool timeAbove = index->collected && file.input == capture.input && capture.kind == CaptureKind::Gather
            && (folder.empty() || capture.root.starts_with(concat(folder, "/")));
        if (timeAbove || &snapshot.captureOf(file.id) == &capture)
            files.push_back({file.path, file.content});
    }
    CaseLoader loader(snapshot.knowledge());
    loader.addFiles(snapshot.inputs()[capture.input], files, job);
    return loader.snapshot();
}

std::string captureLabel(const Snapshot& snapshot, const Capture& capture)
{
    std::string_view input = snapshot.inputs()[capture.input].name;
    consumeSuffix(input, "/");
    const std::string place = capture.root.empty() || capture.root == baseName(input) ? "" : '/' + capture.root;
    return concat(capture.collected ? formatDateTime(capture.collected->end) + "  " : "", baseName(input), place);
}

} // namespace gs
