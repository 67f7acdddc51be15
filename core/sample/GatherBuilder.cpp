#include "core/sample/GatherBuilder.h"

#include "core/base/Text.h"
#include "core/document/DocumentText.h"
#include "core/document/YamlParser.h"
#include "core/parse/GatherPath.h"

namespace gs {

GatherBuilder::GatherBuilder(std::string_view capturedAt)
    : m_capturedAt(parseTime(capturedAt).value_or(Time()))
{
    if (!capturedAt.empty())
        file("timestamp", formatDateTime(m_capturedAt, 3) + " +0000 UTC m=+0.100000000\n");
}

GatherBuilder& GatherBuilder::object(std::string_view yaml)
{
    const auto document = parseYaml(yaml);
    if (!document)
        qFatal("A constructed object is wrong: %s\n%s", document.error().english().c_str(), std::string(yaml).c_str());
    const Value root = (*document)->root();
    const auto ref = ObjectRef::fromApiVersion(root["apiVersion"].text(), root["kind"].text(),
                                               root.at("metadata.namespace").text(), root.at("metadata.name").text());
    return file(gatherPathOf(ref), "---\n" + toYaml(root));
}

GatherBuilder& GatherBuilder::listed(Kind kind, std::string_view ns)
{
    return file(gatherListPath(kind.group, pluralOf(kind.name), ns),
                concat("---\napiVersion: ", kind.group, kind.group.empty() ? "" : "/",
                       "v1\nitems: []\nkind: ", kind.name, "List\n"));
}

GatherBuilder& GatherBuilder::log(std::string_view ns, std::string_view pod, std::string_view container,
                                  std::string text, std::string_view name)
{
    return file(gatherLogPath(ns, pod, container, name), std::move(text));
}

GatherBuilder& GatherBuilder::file(std::string path, std::string text)
{
    m_files[std::move(path)] = std::move(text);
    return *this;
}

std::vector<NamedContent> GatherBuilder::contents() const
{
    std::vector<NamedContent> all;
    for (const auto& [path, text] : m_files)
        all.push_back({path, memoryContent(text)});
    return all;
}

SnapshotPtr GatherBuilder::snapshot() const
{
    CaseLoader loader;
    loader.addFiles({.name = "constructed", .constructed = true}, contents());
    return loader.snapshot();
}

std::string fill(std::string_view pattern, std::initializer_list<std::pair<std::string_view, std::string_view>> values)
{
    // Longer names first, so that "$name" leaves "$namespace" alone.
    std::vector<std::pair<std::string_view, std::string_view>> sorted(values);
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.first.size(); });
    std::string text(pattern);
    for (const auto& [name, value] : sorted)
        text = replaced(text, concat("$", name), value);
    return text;
}

} // namespace gs
