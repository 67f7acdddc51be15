#include "core/cluster/Discovery.h"

#include "core/base/Text.h"

namespace gs::live {

Answer<> Discovery::start()
{
    const auto groups = m_client.get("/apis");
    if (!groups)
        return tl::unexpected(groups.error());
    m_groups.clear();
    m_versions = {{"", {"v1"}}};
    for (const Value group : (*groups)->root()["groups"]) {
        std::vector<std::string>& versions = m_versions[group["name"].string()];
        for (const Value version : group["versions"]) {
            const bool preferred = version["version"].text() == group.at("preferredVersion.version").text();
            versions.insert(preferred ? versions.begin() : versions.end(), version["version"].string());
        }
    }
    const auto& core = resourcesOf("");
    return core ? Answer<>() : tl::unexpected(core.error());
}

const Answer<std::vector<Resource>>& Discovery::resourcesOf(std::string_view group)
{
    if (const auto known = m_groups.find(group); known != m_groups.end())
        return known->second;
    Answer<std::vector<Resource>>& resources = m_groups[std::string(group)];
    for (const std::string& version : m_versions[std::string(group)]) {
        const auto list = m_client.get(group.empty() ? "/api/" + version : concat("/apis/", group, "/", version));
        if (!list)
            return resources = tl::unexpected(list.error());
        for (const Value entry : (*list)->root()["resources"]) {
            const std::string plural = entry["name"].string();
            const bool listable = std::ranges::any_of(entry["verbs"], [](Value verb) { return verb.text() == "list"; });
            if (listable && !contains(plural, "/") && std::ranges::count(*resources, plural, &Resource::plural) == 0)
                resources->push_back(
                    {std::string(group), version, entry["kind"].string(), plural, entry["namespaced"].isTrue()});
        }
    }
    return resources;
}

Answer<Resource> Discovery::find(std::string_view group, std::string_view name)
{
    const auto& resources = resourcesOf(group);
    if (!resources)
        return tl::unexpected(resources.error());
    for (const Resource& resource : *resources) {
        if (resource.kind == name || resource.plural == name)
            return resource;
    }
    return failure(Fault::NotFound, Message::tr("The cluster does not serve %1.").arg(name));
}

} // namespace gs::live
