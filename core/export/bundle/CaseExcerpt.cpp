#include "core/export/bundle/CaseExcerpt.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/load/CaseLoader.h"
#include "core/parse/GatherPath.h"

namespace gs {

namespace {

/// The words of a file's name that say what it holds. Some formats go by them.
std::string neutralName(std::string_view name)
{
    static const Pattern word(
        "(?<![a-z])(?:alarm|alerts|audit|catalog|clusterversion|controller|current|cvo|endpoint|etcd|events|health|index"
        "|list|machine|member|olm|operator|paste|previous|recording|rules|status|watch)(?![a-z])[_-]?");
    static const Pattern extension(R"(\.(?:ya?ml|jsonl?|log|txt)\z)");
    std::string kept;
    for (const Pattern::Match& match : word.findAll(name))
        kept += match[0];
    kept.erase(kept.find_last_not_of("_-") + 1);
    const auto suffix = extension.find(name);
    return concat(kept.empty() ? "file" : kept, suffix ? suffix->front() : "");
}

/// An archive's member may have any name, but ours must unpack below their folder, and are no longer compressed.
std::string safePath(std::string_view path)
{
    consumeSuffix(path, ".gz");
    std::vector<std::string> parts;
    for (const std::string_view part : split(path, "/"))
        parts.push_back(part.empty() || part == "." || part == ".." ? "_" : replaced(printable(part), "\\", "_"));
    return join(parts, "/");
}

std::string goTime(Time time)
{
    constexpr int nanosecondDigits = 9;
    return formatDateTime(time, nanosecondDigits) + " +0000 UTC\n";
}

/// Puts a file together from stretches of another, and notes which line was which.
class Splicer {
public:
    /// `text` starts at byte `offset` and in line `line` of the original.
    void add(std::string_view text, std::uint64_t offset, std::uint64_t line, const std::vector<Omission>& omissions)
    {
        m_line = m_lineAtStart = line;
        std::size_t done = 0;
        for (const Omission& omission : omissions) {
            copy(text.substr(done, omission.begin - offset - done));
            m_line += std::uint64_t(
                std::ranges::count(text.substr(omission.begin - offset, omission.end - omission.begin), '\n'));
            if (isAtLineStart())
                m_lineAtStart = m_line;
            m_text += omission.standIn;
            done = omission.end - offset;
        }
        copy(text.substr(done));
        if (!isAtLineStart())
            copy("\n");
    }

    /// Takes `indentation` spaces from the start of every line but the first.
    ExcerptFile file(std::string path, FileId origin, std::string originPath, std::size_t indentation = 0)
    {
        if (indentation > 0)
            m_text = replaced(m_text, "\n" + std::string(indentation, ' '), "\n");
        return {std::move(path), memoryContent(std::move(m_text)), origin, std::move(originPath), std::move(m_runs)};
    }

private:
    bool isAtLineStart() const { return m_text.empty() || m_text.ends_with('\n'); }

    void copy(std::string_view text)
    {
        m_text += text;
        for (auto ends = std::ranges::count(text, '\n'); ends > 0; --ends) {
            if (m_runs.empty() || m_runs.back().originalLine + m_runs.back().count != m_lineAtStart)
                m_runs.push_back({m_runs.empty() ? 1 : m_runs.back().line + m_runs.back().count, m_lineAtStart, 0});
            ++m_runs.back().count;
            m_lineAtStart = ++m_line;
        }
    }

    std::string m_text;
    std::vector<LineRun> m_runs;
    std::uint64_t m_line = 1; // of the original, at the end of the text
    std::uint64_t m_lineAtStart = 1; // of the original, where the last line of the text began
};

class Cutter {
public:
    explicit Cutter(const EvidencePlan& plan)
        : m_plan(plan)
        , m_snapshot(plan.snapshot())
    {
        // The numbers keep the order of the inputs, which decides between equal records.
        std::vector<const Capture*> captures;
        for (const Capture& capture : m_snapshot.captures())
            captures.push_back(&capture);
        std::ranges::stable_sort(captures, {}, [](const Capture* c) { return std::tie(c->input, c->root); });
        for (const Capture* capture : captures)
            m_order.emplace(capture, m_order.size());
    }

    Result<> addAll()
    {
        std::vector<FileId> files;
        for (const auto& [file, share] : m_plan.shares())
            files.push_back(file);
        std::ranges::sort(files, {}, [&](FileId id) {
            return std::pair(m_order[&m_snapshot.captureOf(id)], std::string_view(m_snapshot.file(id).path));
        });
        for (const FileId id : files) {
            const SourceFile& file = m_snapshot.file(id);
            const FileShare& share = m_plan.shares().at(id);
            const std::string path = pathOf(file);
            if (share.whole && m_plan.omissionsIn(id, 0, file.content->size()).empty())
                add({path, file.content, id, path});
            else if (auto cut = share.objects.empty() ? addLines(file, path, share) : addObjects(file, path, share);
                     !cut)
                return cut;
        }
        return {};
    }

    CaseExcerpt excerpt;

private:
    void add(ExcerptFile file)
    {
        if (m_paths.insert(file.path).second)
            excerpt.files.push_back(std::move(file));
    }

    std::string newFolder(const Capture& capture, std::string_view what)
    {
        // Data that does not say whose it is joins the cluster that lies closest.
        const std::string cluster
            = m_snapshot.clusters().size() > 1 ? concat("cluster-", std::to_string(capture.cluster + 1), "/") : "";
        std::string folder
            = concat(cluster, QString::asprintf("%02zu-", excerpt.origins.size() + 1).toStdString(), what);
        excerpt.origins[folder] = concat(m_snapshot.inputs()[capture.input].name, ": ", capture.root);
        return folder;
    }

    std::string rootOf(const Capture& capture)
    {
        if (const auto known = m_roots.find(&capture); known != m_roots.end())
            return known->second;
        if (capture.kind == CaptureKind::Gather) {
            // The lines of a journal have no year, and a log bundle has it only in its name.
            static const Pattern dated(R"(log-bundle-\d{14}(?!\d))");
            const auto name = dated.find(capture.root);
            const std::string root = m_roots[&capture]
                = concat(newFolder(capture, "must-gather"), name ? "/" : "", name ? name->front() : "");
            if (const auto time = capture.collected)
                add({root + "/timestamp", memoryContent(goTime(time->begin) + goTime(time->end))});
            return root;
        }
        std::string root
            = capture.embedded ? rootOf(gatherAround(capture)) + "/insights-data" : newFolder(capture, "insights");
        if (capture.collected)
            root += "/insights-" + replaced(replaced(formatDateTime(capture.collected->end), " ", "-"), ":", "");
        // An Insights archive is known by this file.
        add({root + "/config/id", memoryContent(m_snapshot.clusters()[capture.cluster].id())});
        return m_roots[&capture] = root;
    }

    const Capture& gatherAround(const Capture& inner) const
    {
        const Capture* around = nullptr;
        for (const Capture& capture : m_snapshot.captures()) {
            if (capture.kind != CaptureKind::Loose && &capture != &inner && capture.input == inner.input
                && inner.root.starts_with(capture.root) && (!around || capture.root.size() > around->root.size()))
                around = &capture;
        }
        return *around;
    }

    std::string pathOf(const SourceFile& file)
    {
        const Capture& capture = m_snapshot.captureOf(file.id);
        std::string_view path = file.path;
        if (capture.kind != CaptureKind::Loose) {
            path.remove_prefix(capture.root.empty() ? 0 : capture.root.size() + 1);
            const std::string root = rootOf(capture);
            if (capture.kind == CaptureKind::Insights || isGatherFile(path) || contains(path, "/"))
                return concat(root, "/", safePath(path));
            return concat(root, "/", std::to_string(m_paths.size()), "/", neutralName(safePath(path)));
        }
        // Of a collected file outside a gather, the end of the path still says whose it is.
        const bool collected = isGatherFile(path);
        while (collected && isGatherFile(after(path, "/")))
            path = after(path, "/");
        return concat(newFolder(capture, "file"), "/",
                      collected ? safePath(path) : neutralName(safePath(baseName(path))));
    }

    /// A list with items missing would claim that they do not exist, so each item becomes a file.
    Result<> addObjects(const SourceFile& file, const std::string& path, const FileShare& share)
    {
        const GatherPath place = parseGatherPath(path).value_or(GatherPath{.root = folderOf(path)});
        for (const ObjectVersion* version : share.objects) {
            const SourceRef& source = version->source;
            Splicer splicer;
            const auto added = file.content->lineAt(source.offset).and_then([&](std::uint64_t line) {
                return splice(splicer, file, source.offset, source.end(), line);
            });
            if (!added)
                return added;
            std::string objectPath = concat(place.root, "/", safePath(gatherPathOf(version->ref, place.plural)));
            if (version->encoding == Encoding::Json)
                objectPath.replace(objectPath.rfind('.'), objectPath.npos, ".json");
            add(splicer.file(objectPath, file.id, path, version->column));
        }
        return {};
    }

    Result<> addLines(const SourceFile& file, const std::string& path, const FileShare& share)
    {
        Splicer splicer;
        Result<> added = share.whole ? splice(splicer, file, 0, file.content->size(), 1) : Result<>();
        for (const auto& [first, last] : share.lineRuns()) {
            const auto begin = file.content->offsetOfLine(first);
            const auto end = file.content->offsetOfLine(last + 1);
            if (!begin || !end)
                return fail(begin ? end.error() : begin.error());
            if (added)
                added = splice(splicer, file, *begin, *end, first);
        }
        return added.map([&] { add(splicer.file(path, file.id, path)); });
    }

    Result<> splice(Splicer& splicer, const SourceFile& file, std::uint64_t begin, std::uint64_t end,
                    std::uint64_t line) const
    {
        return file.content->text(begin, end - begin).map([&](const std::string& text) {
            splicer.add(text, begin, line, m_plan.omissionsIn(file.id, begin, begin + text.size()));
        });
    }

    const EvidencePlan& m_plan;
    const Snapshot& m_snapshot;
    std::map<const Capture*, std::size_t> m_order;
    std::map<const Capture*, std::string> m_roots;
    std::set<std::string> m_paths;
};

} // namespace

std::uint64_t ExcerptFile::originalLine(std::uint64_t line) const
{
    const auto following = std::ranges::upper_bound(runs, line, {}, &LineRun::line);
    return following == runs.begin() ? line : std::prev(following)->originalLine + line - std::prev(following)->line;
}

std::optional<CaseExcerpt::Place> CaseExcerpt::placeOf(FileId origin, std::uint64_t originalLine) const
{
    for (const ExcerptFile& file : files) {
        if (file.origin != origin)
            continue;
        if (file.runs.empty())
            return Place{&file, originalLine};
        for (const LineRun& run : file.runs) {
            if (originalLine >= run.originalLine && originalLine < run.originalLine + run.count)
                return Place{&file, run.line + originalLine - run.originalLine};
        }
    }
    return std::nullopt;
}

Result<CaseExcerpt> CaseExcerpt::of(const EvidencePlan& plan)
{
    Cutter cutter(plan);
    cutter.excerpt.knowledge = plan.snapshot().knowledge();
    return cutter.addAll().map([&] { return std::move(cutter.excerpt); });
}

SnapshotPtr CaseExcerpt::load() const
{
    std::vector<NamedContent> contents;
    for (const ExcerptFile& file : files)
        contents.push_back({concat(evidenceFolder, file.path), file.content});
    CaseLoader loader = knowledge ? CaseLoader(knowledge) : CaseLoader();
    loader.addFiles({.name = "bundle"}, contents);
    return loader.snapshot();
}

} // namespace gs
