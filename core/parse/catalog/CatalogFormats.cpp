#include "core/parse/catalog/CatalogFormats.h"

#include "core/base/Limits.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/document/JsonParser.h"
#include "core/document/YamlParser.h"
#include "core/parse/Format.h"
#include "core/parse/catalog/CatalogRecords.h"
#include "core/parse/catalog/DocumentStream.h"

namespace gs {

namespace {

constexpr std::size_t mostProblems = 10;
constexpr std::string_view keys
    = "(?:schema|defaultChannel|description|entries|icon|image|name|package|properties|relatedImages)";

// Keys are often sorted, which puts `schema` behind an icon or manifests, far beyond the start that a format may see.
bool isJsonCatalog(const FileStart& start)
{
    // What opm prints on standard error often stands above its output.
    static const Pattern first(
        concat(R"re(^(?:(?:(?:WARN|INFO)\[|time="|#|//).*\n(?:[A-Z].*\n)*+)*+[\s\[]*\{\s*")re", keys, "\""));
    static const Pattern sign(R"re("schema"\s*:\s*"olm\.|"type"\s*:\s*"olm\.(?:package|gvk|bundle\.object)")re"
                              R"re(|^\s*\{\s*"defaultChannel"|^\s*\{\s*"entries"[^$]*"(?:replaces|skipRange)")re");
    return start.loose && first.matches(start.text) && sign.matches(start.text);
}

bool isYamlCatalog(const FileStart& start)
{
    static const Pattern first(concat(R"(^(?:(?:#.*|---.*|[ \r]*)\n)*+)", keys, ":"));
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
Result<> addDocument(CatalogRecords& records, Value document)
{
    const std::string_view schema = document["schema"].text();
    const std::string package = document["package"].string();
    const std::string name = document["name"].string();
    const bool isPiece = schema == "olm.channel" || schema == "olm.bundle";
    if (((isPiece || schema == "olm.package") && name.empty()) || (isPiece && package.empty()))
        return fail(name.empty() ? Message::tr("it has no name") : Message::tr("it names no package"));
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
    return {};
}

/// `content` is the file from `base` on, or a part of that.
bool readDocuments(FileIndex& index, const Content& content, std::uint64_t base, bool isJson, std::uint16_t part,
                   const Job& job)
{
    auto records = std::make_shared<CatalogRecords>();
    records->file = index.file.id;
    records->part = part;
    const auto read = [&](std::uint64_t begin, std::uint64_t end) {
        const SourceRef source = sourceRange(index.file.id, base + begin, base + end);
        const auto added
            = content.text(begin, std::min(end - begin, limits::documentBytes + 1))
                  .and_then(
                      [&](const auto& text) { return isJson ? parseJson(text, source) : parseYaml(text, source); })
                  .and_then([&](const DocumentPtr& document) { return addDocument(*records, document->root()); });
        if (!added && index.problems.size() < mostProblems)
            index.problems.push_back(Message::tr("The catalog entry at line %1 cannot be read: %2")
                                         .arg(index.file.content->lineAt(base + begin).value_or(0))
                                         .arg(added.error()));
        return !job.stopped();
    };
    if (const auto done = isJson ? forEachJsonDocument(content, read) : forEachYamlDocument(content, read); !done)
        index.problems.push_back(done.error());
    if (records->packages.empty() && records->channels.empty() && records->bundles.empty()
        && records->deprecations.empty())
        return false;
    index.records.push_back(std::move(records));
    return true;
}

template <bool isJson>
void readCatalog(FileIndex& index, const Job& job)
{
    readDocuments(index, *index.file.content, 0, isJson, 0, job);
}

} // namespace

std::optional<std::string_view> findCatalogDocuments(std::string_view text, std::size_t from)
{
    static const Pattern run(concat(R"re((?m)^\{\s*")re", keys, R"re(".*+(?:\n++(?:[ \t}]|\{\s*")re", keys,
                                    R"re(").*+)*+|^)re", keys, R"re(:.*+(?:\n++(?:[ \t#-]|)re", keys, ":).*+)*+"));
    static const Pattern sign(R"re(schema"?\s*:\s*["']?olm\.)re");
    while (const auto match = run.find(text, from)) {
        const std::string_view found = match->front();
        if (sign.matches(found))
            return found;
        from = std::size_t(found.data() - text.data()) + found.size();
    }
    return std::nullopt;
}

bool readCatalogDocuments(FileIndex& index, std::uint64_t begin, std::uint64_t end, std::uint16_t part)
{
    const auto text = index.file.content->text(begin, end - begin);
    return text && readDocuments(index, *memoryContent(*text), begin, text->starts_with('{'), part, Job());
}

std::vector<Format> catalogFormats()
{
    return {{"JSON catalog", isJsonCatalog, readCatalog<true>}, {"YAML catalog", isYamlCatalog, readCatalog<false>}};
}

} // namespace gs
