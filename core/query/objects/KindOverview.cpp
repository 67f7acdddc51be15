#include "core/query/objects/KindOverview.h"

#include "core/base/Text.h"
#include "core/query/objects/Selectors.h"

namespace gs {

KindOverview KindOverview::build(const Cluster& cluster)
{
    KindOverview overview;
    std::map<std::string, int> inUse;
    for (const ResourceKind& kind : cluster.derived<KindCatalog>().kinds) {
        Entry& entry = overview.entries.emplace_back(Entry{kind});
        for (const Object* object : cluster.allEverSeen(kind.type())) {
            ++(object->present() ? entry.present : entry.gone);
            if (!object->ns().empty() && (entry.namespaces.empty() || entry.namespaces.back() != object->ns()))
                entry.namespaces.push_back(object->ns());
        }
        inUse[kind.kind] += entry.present + entry.gone > 0;
    }
    for (Entry& entry : overview.entries) {
        const bool shared = inUse[entry.kind.kind] > int(entry.present + entry.gone > 0) && !entry.kind.group.empty();
        entry.title = shared ? concat(entry.kind.kind, ".", entry.kind.group) : entry.kind.kind;
    }
    std::ranges::sort(overview.entries, {}, [](const Entry& entry) { return lowerCase(entry.title); });
    return overview;
}

const KindOverview::Entry* KindOverview::find(Kind kind) const
{
    const auto found = std::ranges::find(entries, kind, [](const Entry& entry) { return entry.kind.type(); });
    return found == entries.end() ? nullptr : &*found;
}

std::vector<const KindOverview::Entry*> KindOverview::matching(const Cluster& cluster, std::string_view text) const
{
    text = trimmed(text);
    const std::vector<const ResourceKind*> named = cluster.derived<KindCatalog>().named(text);
    const auto placeOf = [&](const Entry* entry) {
        return std::ranges::find(named, entry->kind.type(), &ResourceKind::type) - named.begin();
    };
    const WordFilter words(text);
    std::vector<const Entry*> found;
    for (const Entry& entry : entries) {
        const std::string plural = entry.kind.qualifiedPlural();
        if (text.empty() ? entry.present + entry.gone > 0
                         : placeOf(&entry) < std::ssize(named)
                    || words.matches(std::array<std::string_view, 2>{entry.title, plural}))
            found.push_back(&entry);
    }
    const std::string start = lowerCase(text);
    std::ranges::stable_sort(found, {}, [&](const Entry* entry) {
        return std::tuple(placeOf(entry), entry->present + entry->gone == 0,
                          !lowerCase(entry->title).starts_with(start), !containsIgnoringCase(entry->title, text));
    });
    return found;
}

} // namespace gs
