#pragma once

#include "core/analysis/catalog/Catalogs.h"

namespace gs {

/// What only a Subscription of OLM v0 can ask for.
struct SubscriptionTerms {
    std::string startingCsv;
    bool manual = false;
};

/// What a resolver is asked.
struct UpgradeRequest {
    std::string installedVersion; ///< Empty for a first install.
    std::string installedBundle; ///< If it is empty, the catalog's bundle of that version is meant.
    std::string wanted; ///< A version or range; empty for the newest.
    std::vector<std::string> channels; ///< None means all.
    bool selfCertified = false;
    PreReleaseRule preReleases = PreReleaseRule::NamedByOne;
    /// With these, and no version wanted, OLM v0 resolves. Otherwise operator-controller does.
    std::optional<SubscriptionTerms> subscription;
};

enum class UpgradeVerdict : std::uint8_t {
    /// The installed version is the resolver's choice.
    Current,
    /// The resolver takes the hops by itself.
    Automatic,
    /// It fails as asked, but each hop would resolve if it were asked for in turn.
    Stepwise,
    Impossible,
    /// The resolver proposes one hop, and waits for its approval.
    Manual,
};

/// "current", "automatic", "stepwise", "impossible" or "manual".
std::string_view verdictId(UpgradeVerdict verdict);

struct UpgradePlan {
    const CatalogPackage* package = nullptr;
    UpgradeRequest request;
    UpgradeVerdict verdict = UpgradeVerdict::Impossible;
    std::optional<BundleIndex> start; ///< The installed bundle, if the catalog knows it.
    std::vector<BundleIndex> hops;
    /// The last hop, or where there is none, the best bundle that matches the request.
    std::optional<BundleIndex> target;
    Message explanation;

    bool resolves() const { return verdict != UpgradeVerdict::Stepwise && verdict != UpgradeVerdict::Impossible; }
    std::vector<std::string> hopVersions() const;
};

/// Whether the installed version can get to the wanted one, by which hops, and if not, why not.
UpgradePlan planUpgrade(const CatalogPackage& package, const UpgradeRequest& request);

struct CatalogOffer {
    const CatalogPackage* package = nullptr;
    /// Of the ClusterCatalog that serves it, if that is known.
    std::optional<std::int64_t> priority;
};

/// The plan in the catalog that the resolver would choose. `offers` is not empty.
UpgradePlan planUpgrade(const std::vector<CatalogOffer>& offers, const UpgradeRequest& request);

} // namespace gs
