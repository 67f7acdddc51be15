#include "core/analysis/catalog/Catalogs.h"

#include "core/base/Text.h"
#include "core/model/Snapshot.h"
#include "core/parse/catalog/CatalogRecords.h"

#include <algorithm>

namespace gs {

namespace {

/// The pieces of one package in one catalog, from however many files.
struct Pieces {
    const CatalogRecords* home = nullptr; ///< Where the package is declared, or else first met.
    std::string defaultChannel;
    bool spansFiles = false;
    std::vector<const CatalogRecords::Channel*> channels;
    std::vector<const CatalogRecords::Bundle*> bundles;
    std::vector<const CatalogRecords::Deprecation*> deprecations;
};

std::string pathOf(const Snapshot& snapshot, const CatalogRecords& records)
{
    const SourceFile& file = snapshot.file(records.file);
    const std::string& input = snapshot.inputs()[file.input].name;
    return baseName(input) == file.path ? input : concat(input, input.ends_with('/') ? "" : "/", file.path);
}

/// A case can hold two catalogs with the same package. A piece belongs to the declaration that lies closest to it.
Pieces& closest(std::vector<Pieces>& candidates, const Snapshot& snapshot, const CatalogRecords& records)
{
    if (candidates.empty())
        candidates.push_back({.home = &records});
    const std::string path = pathOf(snapshot, records);
    Pieces& pieces = *std::ranges::max_element(candidates, {}, [&](const Pieces& candidate) {
        const std::string other = pathOf(snapshot, *candidate.home);
        return std::pair(candidate.home == &records, std::ranges::mismatch(path, other).in1 - path.begin());
    });
    pieces.spansFiles = pieces.spansFiles || pieces.home != &records;
    return pieces;
}

std::vector<CatalogBundle> bundlesOf(const Pieces& pieces)
{
    std::map<std::string_view, CatalogBundle> byName;
    for (const CatalogRecords::Bundle* bundle : pieces.bundles)
        byName.try_emplace(bundle->name,
                           CatalogBundle{.version = bundle->version, .image = bundle->image, .source = bundle->source});
    for (const CatalogRecords::Channel* channel : pieces.channels) {
        for (const CatalogRecords::Entry& entry : channel->entries) {
            CatalogBundle& bundle = byName[entry.bundle];
            bundle.offered = true;
            bundle.source = bundle.source.valid() ? bundle.source : entry.source;
            if (!entry.replaces.empty())
                byName.try_emplace(entry.replaces);
            for (const std::string& skipped : entry.skips)
                byName.try_emplace(skipped);
        }
    }
    for (const CatalogRecords::Deprecation* deprecation : pieces.deprecations) {
        if (const auto found = byName.find(deprecation->bundle); found != byName.end())
            found->second.deprecation = deprecation->message;
    }
    std::vector<CatalogBundle> bundles;
    for (auto& [name, bundle] : byName) {
        bundle.name = name;
        if (bundle.version.empty())
            bundle.version = versionInBundleName(name);
        bundle.semver = SemVer::parse(bundle.version);
        bundles.push_back(std::move(bundle));
    }
    std::ranges::stable_sort(bundles, [](const CatalogBundle& a, const CatalogBundle& b) {
        return a.semver == b.semver ? std::is_lt(compareBuilds(a.version, b.version)) : a.semver < b.semver;
    });
    return bundles;
}

template <typename Indices>
std::string namesOf(const CatalogPackage& package, const Indices& bundles, std::string_view separator = ", ")
{
    std::vector<std::string> names;
    for (const BundleIndex bundle : bundles)
        names.push_back(package.bundles[bundle].name);
    return join(names, separator);
}

using ReplacesLinks = std::map<BundleIndex, BundleIndex>;

/// The bundles of a loop, with the first repeated at the end; empty if there is none.
std::vector<BundleIndex> cycleIn(const ReplacesLinks& links)
{
    std::set<BundleIndex> visited;
    for (const auto& start : links) {
        std::vector<BundleIndex> walk{start.first};
        while (visited.insert(walk.back()).second && links.contains(walk.back()))
            walk.push_back(links.at(walk.back()));
        if (const auto first = std::ranges::find(walk, walk.back()); first != walk.end() - 1)
            return {first, walk.end()};
    }
    return {};
}

/// Finds the heads, and makes the checks of `opm validate`.
void checkChannel(CatalogPackage& package, CatalogChannel& channel)
{
    ReplacesLinks links;
    std::set<BundleIndex> members;
    std::set<BundleIndex> skipped;
    for (const CatalogChannel::Entry& entry : channel.entries) {
        members.insert(entry.bundle);
        skipped.insert(entry.skips.begin(), entry.skips.end());
        if (entry.replaces)
            links[entry.bundle] = *entry.replaces;
    }
    std::erase_if(members, [&](BundleIndex bundle) { return skipped.contains(bundle); });
    std::set<BundleIndex> heads = members;
    for (const auto& link : links)
        heads.erase(link.second);
    channel.heads.assign(heads.begin(), heads.end());

    if (const auto cycle = cycleIn(links); !cycle.empty())
        package.problems.push_back(Message::tr("In channel %1, bundles replace each other in a cycle: %2.")
                                       .arg(channel.name)
                                       .arg(namesOf(package, cycle, " -> ")));
    if (heads.empty()) {
        package.problems.push_back(Message::tr("Channel %1 has no head.").arg(channel.name));
    } else if (heads.size() > 1) {
        package.problems.push_back(
            Message::tr("Channel %1 has several heads: %2.").arg(channel.name).arg(namesOf(package, heads)));
    } else {
        for (BundleIndex bundle = *heads.begin();;) {
            members.erase(bundle);
            const auto link = links.extract(bundle);
            if (!link)
                break;
            bundle = link.mapped();
        }
        if (!members.empty())
            package.problems.push_back(Message::tr("In channel %1, no chain of replacements leads on from %2.")
                                           .arg(channel.name)
                                           .arg(namesOf(package, members)));
    }
}

CatalogPackage assemble(const Snapshot& snapshot, const std::string& name, const Pieces& pieces)
{
    const std::string path = pathOf(snapshot, *pieces.home);
    CatalogPackage package{.name = name,
                           .origin = pieces.spansFiles ? std::string(folderOf(path)) : path,
                           .defaultChannel = pieces.defaultChannel,
                           .deprecated
                           = std::ranges::any_of(pieces.deprecations, [](const auto* d) { return d->bundle.empty(); }),
                           .bundles = bundlesOf(pieces)};
    std::map<std::string_view, BundleIndex> indexOf;
    for (const CatalogBundle& bundle : package.bundles) {
        indexOf.emplace(bundle.name, indexOf.size());
        if (bundle.offered && !bundle.semver)
            package.problems.push_back(
                Message::tr("Bundle %1 has no version that can be read, so no range matches it.").arg(bundle.name));
    }
    std::map<std::string_view, CatalogChannel> channels;
    for (const CatalogRecords::Channel* written : pieces.channels) {
        for (CatalogChannel& channel = channels[written->name]; const CatalogRecords::Entry& text : written->entries) {
            CatalogChannel::Entry entry{.bundle = indexOf[text.bundle], .source = text.source};
            if (!text.replaces.empty())
                entry.replaces = indexOf[text.replaces];
            for (const std::string& skipped : text.skips)
                entry.skips.push_back(indexOf[skipped]);
            if (auto range = VersionRange::ofSkipRange(text.skipRange))
                entry.skipRange = std::move(*range);
            else if (!text.skipRange.empty())
                package.problems.push_back(Message::tr("In channel %1, the skipRange of %2 is ignored. %3")
                                               .arg(written->name)
                                               .arg(text.bundle)
                                               .arg(range.error()));
            channel.entries.push_back(std::move(entry));
        }
    }
    for (auto& [channelName, channel] : channels) {
        channel.name = channelName;
        checkChannel(package, channel);
        package.channels.push_back(std::move(channel));
    }
    if (channels.empty())
        package.problems.push_back(Message::tr("The package has no channels, so nothing in it can be installed."));
    return package;
}

} // namespace

std::string_view edgeTypeId(UpgradeEdgeType type)
{
    return type == UpgradeEdgeType::Replaces ? "replaces" : type == UpgradeEdgeType::Skips ? "skips" : "skipRange";
}

bool CatalogPackage::isFrom(std::string_view catalog) const
{
    return std::ranges::any_of(split(origin, "/"), [&](std::string_view part) {
        return !catalog.empty() && consumePrefix(part, catalog) && (part.empty() || part.starts_with('.'));
    });
}

std::optional<BundleIndex> CatalogPackage::find(std::string_view bundleName, std::string_view version) const
{
    const auto semver = SemVer::parse(version);
    auto found = bundleName.empty() ? std::ranges::find(bundles, version, &CatalogBundle::version)
                                    : std::ranges::find(bundles, bundleName, &CatalogBundle::name);
    if (found == bundles.end() && bundleName.empty() && semver)
        found = std::ranges::find(bundles, semver, &CatalogBundle::semver);
    if (found == bundles.end() || (bundleName.empty() && !semver))
        return std::nullopt;
    return BundleIndex(found - bundles.begin());
}

CatalogPackage::Entries CatalogPackage::entriesIn(const std::vector<std::string>& channelNames) const
{
    Entries entries;
    for (const CatalogChannel& channel : channels) {
        if (channelNames.empty() || std::ranges::count(channelNames, channel.name) > 0) {
            for (const CatalogChannel::Entry& entry : channel.entries)
                entries.push_back(&entry);
        }
    }
    return entries;
}

std::vector<UpgradeEdge> CatalogPackage::edgesIn(const std::vector<std::string>& channelNames) const
{
    const Entries entries = entriesIn(channelNames);
    std::set<UpgradeEdge> edges;
    for (const CatalogChannel::Entry* entry : entries) {
        if (entry->replaces)
            edges.insert({*entry->replaces, entry->bundle, UpgradeEdgeType::Replaces});
        for (const BundleIndex skipped : entry->skips)
            edges.insert({skipped, entry->bundle, UpgradeEdgeType::Skips});
        for (BundleIndex from = 0; entry->skipRange && from < bundles.size(); ++from) {
            if (from != entry->bundle && bundles[from].semver && entry->skipRange->contains(*bundles[from].semver))
                edges.insert({from, entry->bundle, UpgradeEdgeType::SkipRange});
        }
    }
    return {edges.begin(), edges.end()};
}

Catalogs Catalogs::build(const Cluster& cluster)
{
    const Snapshot& snapshot = cluster.snapshot();
    // A catalog names no cluster, so it serves all of them.
    std::vector<const CatalogRecords*> files;
    for (const Cluster& any : snapshot.clusters())
        std::ranges::copy(any.records<CatalogRecords>(), std::back_inserter(files));

    std::map<std::string, std::vector<Pieces>> byName;
    for (const CatalogRecords* records : files) {
        for (const CatalogRecords::Package& package : records->packages) {
            if (auto& declared = byName[package.name]; declared.empty() || declared.back().home != records)
                declared.push_back({.home = records, .defaultChannel = package.defaultChannel});
        }
    }
    for (const CatalogRecords* records : files) {
        for (const auto& channel : records->channels)
            closest(byName[channel.package], snapshot, *records).channels.push_back(&channel);
        for (const auto& bundle : records->bundles)
            closest(byName[bundle.package], snapshot, *records).bundles.push_back(&bundle);
        for (const auto& deprecation : records->deprecations)
            closest(byName[deprecation.package], snapshot, *records).deprecations.push_back(&deprecation);
    }
    Catalogs catalogs;
    for (const auto& [name, declared] : byName) {
        for (const Pieces& pieces : declared)
            catalogs.packages.push_back(assemble(snapshot, name, pieces));
    }
    return catalogs;
}

std::vector<const CatalogPackage*> Catalogs::offering(std::string_view package) const
{
    std::vector<const CatalogPackage*> found;
    for (const CatalogPackage& candidate : packages) {
        if (candidate.name == package)
            found.push_back(&candidate);
    }
    return found;
}

} // namespace gs
