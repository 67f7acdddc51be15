#pragma once

#include "core/analysis/catalog/VersionRange.h"
#include "core/document/SourceRef.h"

namespace gs {

class Cluster;

/// From the strongest promise to the loosest.
enum class UpgradeEdgeType : std::uint8_t { Replaces, Skips, SkipRange };

/// "replaces", "skips" or "skipRange".
std::string_view edgeTypeId(UpgradeEdgeType type);

/// A bundle's place in CatalogPackage::bundles.
using BundleIndex = std::size_t;

struct UpgradeEdge {
    BundleIndex from = 0;
    BundleIndex to = 0;
    UpgradeEdgeType type = UpgradeEdgeType::Replaces;

    auto operator<=>(const UpgradeEdge&) const = default;
};

struct CatalogBundle {
    std::string name;
    std::string version; ///< Empty if it is not known.
    std::optional<SemVer> semver;
    std::string image;
    /// False for a bundle that is only named by an edge. It can be left, but not installed.
    bool offered = false;
    std::optional<std::string> deprecation;
    SourceRef source;

    /// The version, or failing that the name.
    const std::string& label() const { return version.empty() ? name : version; }
};

struct CatalogChannel {
    struct Entry {
        BundleIndex bundle = 0;
        std::optional<BundleIndex> replaces;
        std::vector<BundleIndex> skips;
        std::optional<VersionRange> skipRange;
        SourceRef source;
    };

    std::string name;
    std::vector<Entry> entries;
    std::vector<BundleIndex> heads; ///< One, in a valid catalog.
};

/// One package as one catalog offers it.
struct CatalogPackage {
    using Entries = std::vector<const CatalogChannel::Entry*>;

    std::string name;
    std::string origin; ///< The file or folder that it was read from.
    std::string defaultChannel;
    bool deprecated = false;
    std::vector<CatalogBundle> bundles; ///< By version, those with none first.
    std::vector<CatalogChannel> channels; ///< By name.
    std::vector<Message> problems;

    /// Content does not say which catalog serves it, unless its file or a folder is named after one.
    bool isFrom(std::string_view catalog) const;
    /// By name, or without one by version.
    std::optional<BundleIndex> find(std::string_view bundleName, std::string_view version) const;

    // Both take the names of channels, and no names for all channels.
    Entries entriesIn(const std::vector<std::string>& channelNames) const;
    /// Sorted, each once.
    std::vector<UpgradeEdge> edgesIn(const std::vector<std::string>& channelNames) const;
};

/// The packages of all catalogs in a case, by name. Get it with Cluster::derived().
struct Catalogs {
    std::vector<CatalogPackage> packages;

    static Catalogs build(const Cluster& cluster);
    /// One for each catalog that has the package.
    std::vector<const CatalogPackage*> offering(std::string_view package) const;
};

} // namespace gs
