#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/Format.h"
#include "core/parse/catalog/CatalogRecords.h"
#include "core/parse/catalog/DocumentStream.h"
#include "core/parse/objects/JsonParser.h"
#include "core/parse/objects/YamlParser.h"

namespace gs {

namespace {

constexpr std::size_t mostProblems = 10;

// Keys are often sorted, which puts `schema` behind an icon or manifests, far beyond the start that a format may see.
bool isJsonCatalog(const FileStart& start)
{
    static const Pattern first(
        R"re(^[\s\[]*\{\s*"(?:schema|defaultChannel|description|entries|icon|image|name|package|properties)")re");
    static const Pattern sign(R"re("schema"\s*:\s*"olm\.|"type"\s*:\s*"olm\.(?:package|gvk|bundle\.object)")re"
                              R"re(|^\s*\{\s*"defaultChannel"|^\s*\{\s*"entries"[^$]*"(?:replaces|skipRange)")re");
    return start.loose && first.matches(start.text) && sign.matches(start.text);
}

bool isYamlCatalog(const FileStart& start)
{
    static const Pattern first(
        R"(^(?:(?:#.*|---.*|[ \r]*)\n)*+(?:schema|defaultChannel|description|entries|icon|image|name|package|properties):)");
    static const Pattern sign(
        R"re((?m)^schema: *["']?olm\.|^ *- type: *["']?olm\.(?:package|gvk|bundle\.object))re"
        R"re(|^defaultChannel:.*\n(?:description|icon):|^entries:[^$]*\n +(?:replaces|skipRange):)re");
    return start.loose && first.matches(start.text) && sign.matches(start.text);
}

CatalogRecords::Channel channelOf(Value document)
{
    CatalogRecords::Channel channel{document["package"].string(), document["name"].string(), {}};
    for (const Value entry : document["entries"]) {
        if (entry["name"].text().empty())
            continue;
        channel.entries.push_back(
            {entry["name"].string(), entry["replaces"].string(), {}, entry["skipRange"].string(), entry.source()});
        for (const Value skipped : entry["skips"])
            channel.entries.back().skips.push_back(skipped.string());
    }
    return channel;
}

/// Schemas that are not known are allowed, and passed over.
void addDocument(CatalogRecords& records, Value document)
{
    const std::string_view schema = document["schema"].text();
    const std::string package = document["package"].string();
    const std::string name = document["name"].string();
    if (schema == "olm.package") {
        records.packages.push_back({name, document["defaultChannel"].string()});
    } else if (schema == "olm.channel") {
        records.channels.push_back(channelOf(document));
    } else if (schema == "olm.bundle") {
        const Value version = document["properties"].findItem("type", "olm.package").at("value.version");
        records.bundles.push_back(
            {package, name, version.string(), document["image"].string(), document["name"].source()});
    } else if (schema == "olm.deprecations") {
        for (const Value entry : document["entries"]) {
            if (entry.at("reference.schema").text() != "olm.channel")
                records.deprecations.push_back(
                    {package, entry.at("reference.name").string(), entry["message"].string()});
        }
    }
}

template <bool isJson>
void readCatalog(FileIndex& index, const Job& job)
{
    const Content& content = *index.file.content;
    auto records = std::make_shared<CatalogRecords>();
    records->file = index.file.id;
    const auto read = [&](std::uint64_t begin, std::uint64_t end) {
        const SourceRef source = sourceRange(index.file.id, begin, end);
        const auto document
            = content.text(begin, std::min(end - begin, limits::documentBytes + 1)).and_then([&](const auto& text) {
                  return isJson ? parseJson(text, source) : parseYaml(text, source);
              });
        if (document)
            addDocument(*records, (*document)->root());
        else if (index.problems.size() < mostProblems)
            index.problems.push_back(Message::tr("The catalog entry at line %1 cannot be read: %2")
                                         .arg(content.lineAt(begin).value_or(0))
                                         .arg(document.error()));
        return !job.stopped();
    };
    if (const auto done = isJson ? forEachJsonDocument(content, read) : forEachYamlDocument(content, read); !done)
        index.problems.push_back(done.error());
    if (!records->packages.empty() || !records->channels.empty() || !records->bundles.empty()
        || !records->deprecations.empty())
        index.records.push_back(std::move(records));
}

} // namespace

std::vector<Format> catalogFormats()
{
    return {{"JSON catalog", isJsonCatalog, readCatalog<true>}, {"YAML catalog", isYamlCatalog, readCatalog<false>}};
}

} // namespace gs
