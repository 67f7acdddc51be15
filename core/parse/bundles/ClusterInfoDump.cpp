#include "core/parse/bundles/ClusterInfoDump.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/input/LineReader.h"
#include "core/model/Kinds.h"
#include "core/parse/objects/ObjectSink.h"

#include <algorithm>
#include <set>

namespace gs {

namespace {

using Range = std::pair<std::uint64_t, std::uint64_t>;

/// A file in which some ranges read as empty lines, so that the rest keeps its offsets.
class BlankedContent : public Content {
public:
    BlankedContent(ContentPtr whole, std::vector<Range> blanks)
        : m_whole(std::move(whole))
        , m_blanks(std::move(blanks))
    {
    }

    std::uint64_t size() const override { return m_whole->size(); }

    Result<> read(std::uint64_t offset, std::span<char> out) const override
    {
        const auto result = m_whole->read(offset, out);
        const std::uint64_t end = offset + out.size();
        for (auto blank = std::ranges::upper_bound(m_blanks, offset, {}, &Range::second);
             blank != m_blanks.end() && blank->first < end; ++blank) {
            const std::uint64_t from = std::max(blank->first, offset);
            std::ranges::replace_if(
                out.subspan(from - offset, std::min(blank->second, end) - from), [](char c) { return c != '\n'; }, ' ');
        }
        return result;
    }

private:
    ContentPtr m_whole;
    std::vector<Range> m_blanks;
};

/// Adds each container's log, and returns where they lie with their markers.
std::vector<Range> readLogs(FileIndex& index, const Job& job)
{
    static const Pattern marker(R"(==== (START|END) logs for container (\S+) of pod ([^/\s]+)/(\S+) ====$)");
    const std::uint64_t size = index.file.content->size();
    std::vector<Range> sections;
    LineReader lines(*index.file.content);
    for (auto line = lines.next(); line && !job.stopped(); line = lines.next()) {
        const auto match = line->text.ends_with(" ====") ? marker.find(line->text) : std::nullopt;
        if (!match)
            continue;
        // A log whose last line is unfinished runs into its marker.
        const std::uint64_t at = line->offset + std::uint64_t(match->front().data() - line->text.data());
        const bool starts = (*match)[1] == "START";
        if (!sections.empty() && sections.back().second == size) {
            index.logs.back().end = at;
            sections.back().second = starts ? at : lines.position();
        }
        if (starts) {
            sections.emplace_back(at, size);
            index.logs.push_back({.file = index.file.id,
                                  .begin = lines.position(),
                                  .end = size,
                                  .ns = std::string((*match)[3]),
                                  .pod = std::string((*match)[4]),
                                  .container = std::string((*match)[2]),
                                  .role = LogRole::Current});
        }
    }
    if (!lines.problem().empty())
        index.problems.push_back(lines.problem());
    std::erase_if(index.logs, [](const Log& log) { return log.begin >= log.end; });
    return sections;
}

/// The nodes come first, and a namespace's pods after its other lists.
void addListings(FileIndex& index)
{
    const auto add = [&](Kind kind, std::string_view ns) {
        index.listings.push_back({std::string(kind.group), std::string(kind.name), std::string(ns)});
    };
    add(kinds::Node, "");
    std::set<std::string_view> done;
    for (const ObjectVersion& version : index.objects) {
        if (!version.ref.is(kinds::Pod) || !done.insert(version.ref.ns).second)
            continue;
        for (const Kind kind : {kinds::Event, kinds::ReplicationController, kinds::Service, kinds::DaemonSet,
                                kinds::Deployment, kinds::ReplicaSet, kinds::Pod})
            add(kind, version.ref.ns);
    }
}

bool isDump(const FileStart& start)
{
    static const Pattern begins(
        R"(^(?:==== START logs for container |\{\s+"kind": "NodeList",|(?:---\n)?apiVersion: v1\nitems:\n- metadata:\n))");
    return start.loose && begins.matches(withoutLeadingNoise(start.text))
        && (!contains(start.text, "\nitems:\n") || contains(start.text, "\n    nodeInfo:\n"));
}

void readDump(FileIndex& index, const Job& job)
{
    std::vector<Range> sections = readLogs(index, job);
    const bool hasLogs = !sections.empty();
    if (hasLogs && sections.front().first == 0)
        return;
    const ContentPtr whole = index.file.content;
    const bool isJson = withoutLeadingNoise(whole->text(0, blockBytes).value_or("")).starts_with('{');
    index.file.content = std::make_shared<BlankedContent>(whole, std::move(sections));
    ObjectSink sink(index);
    (isJson ? scanJsonObjects : scanYamlObjects)(sink);
    sink.finish();
    index.file.content = whole;
    if (hasLogs && index.problems.empty())
        addListings(index);
}

} // namespace

std::vector<Format> clusterInfoFormats()
{
    return {{clusterInfoFormat, isDump, readDump}};
}

} // namespace gs
