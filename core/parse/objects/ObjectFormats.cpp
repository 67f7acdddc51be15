#include "core/parse/objects/ObjectFormats.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/GatherPath.h"
#include "core/parse/logs/LogFormats.h"
#include "core/parse/objects/ObjectSink.h"
#include "core/parse/writes/CutWatch.h"

namespace gs {

namespace {

bool hasExtension(std::string_view path, std::initializer_list<std::string_view> extensions)
{
    consumeSuffix(path, ".gz");
    return std::ranges::any_of(extensions, [path](std::string_view extension) { return path.ends_with(extension); });
}

/// Insights keeps the values of ConfigMaps as files, and manifests in those are not the cluster's objects.
bool mayHoldObjects(const FileStart& start)
{
    if (contains(start.path, "config/configmaps/") || contains(start.path, "machine_config_ondisk/"))
        return false;
    return start.loose || hasExtension(start.path, {".yaml", ".yml", ".json"});
}

bool isInObjectTree(const FileStart& start)
{
    const auto place = parseGatherPath(start.path);
    return place && !place->plural.empty();
}

bool isJson(const FileStart& start)
{
    return mayHoldObjects(start)
        && (startsAsJsonObjects(start.text) || (hasExtension(start.path, {".json"}) && isInObjectTree(start)));
}

bool isYaml(const FileStart& start)
{
    const bool named = hasExtension(start.path, {".yaml", ".yml"});
    return mayHoldObjects(start)
        && ((named && (start.loose ? !startsAsLog(start.text) : isInObjectTree(start)))
            || startsAsYamlObjects(start.text));
}

template <void (*scan)(ObjectSink&)>
void readObjects(FileIndex& index, const Job& /*job*/)
{
    ObjectSink sink(index);
    scan(sink);
    sink.finish();
}

void readYaml(FileIndex& index, const Job& job)
{
    readObjects<scanYamlObjects>(index, job);
    dropCutEndOfYamlWatch(index);
}

} // namespace

bool startsAsJsonObjects(std::string_view text)
{
    static const Pattern start(R"re(^[\s\[]*+\{\s*+"(?:apiVersion|kind|metadata|items|type|object|spec|status)")re");
    return start.matches(withoutLeadingNoise(text))
        && (contains(text, "\"metadata\"") || contains(text, "\"apiVersion\""));
}

bool startsAsYamlObjects(std::string_view text)
{
    static const Pattern start(R"(^(?:(?:#.*|---\s*)\n)*+[ -]*+(?:apiVersion|kind|items|object):)");
    return start.matches(withoutLeadingNoise(text));
}

std::vector<Format> objectFormats()
{
    return {{"JSON objects", isJson, readObjects<scanJsonObjects>}, {"YAML objects", isYaml, readYaml}};
}

} // namespace gs
