#include "core/analysis/catalog/UpgradePlan.h"

#include "core/analysis/catalog/SubscriptionPlan.h"
#include "core/base/Text.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace gs {

namespace {

using BundleSet = std::set<BundleIndex>;

class Resolver {
public:
    Resolver(const CatalogPackage& package, const UpgradeRequest& request)
        : m_package(package)
        , m_request(request)
        , m_entries(package.entriesIn(request.channels))
        , m_installed(SemVer::parse(request.installedVersion))
        , m_plan{.package = &package, .request = request}
    {
        m_plan.start = package.find(request.installedBundle, request.installedVersion);
    }

    UpgradePlan plan()
    {
        const auto range = VersionRange::ofSpec(m_request.wanted, m_request.preReleases);
        if (!range)
            return conclude(UpgradeVerdict::Impossible, range.error());
        if (!VersionRange::apiAccepts(m_request.wanted))
            return conclude(UpgradeVerdict::Impossible,
                            Message::tr("The API server rejects \"%1\": a range has at most 64 characters and no "
                                        "hyphen between two versions.")
                                .arg(m_request.wanted));
        if (!m_installed && !m_request.installedVersion.empty())
            return conclude(UpgradeVerdict::Impossible,
                            Message::tr("\"%1\" is not a version such as 1.2.3.").arg(m_request.installedVersion));
        m_matching = matching(m_entries, *range);
        m_plan.target = best(m_matching);
        if (!m_plan.target)
            return conclude(UpgradeVerdict::Impossible, whyNothingMatches(*range));
        if (m_installed && !m_request.selfCertified)
            return followResolver() ? resolved() : searchPath();
        if (!isInstalled(*m_plan.target))
            m_plan.hops = {*m_plan.target};
        return resolved();
    }

private:
    const CatalogBundle& bundle(BundleIndex index) const { return m_package.bundles[index]; }

    bool isInstalled(BundleIndex index) const
    {
        return bundle(index).semver == m_installed
            && (index == m_plan.start || std::is_eq(compareBuilds(bundle(index).version, m_request.installedVersion)));
    }

    UpgradePlan conclude(UpgradeVerdict verdict, Message explanation)
    {
        m_plan.verdict = verdict;
        m_plan.explanation = std::move(explanation);
        if (!m_plan.hops.empty())
            m_plan.target = m_plan.hops.back();
        return m_plan;
    }

    BundleSet matching(const CatalogPackage::Entries& entries, const VersionRange& range) const
    {
        BundleSet found;
        for (const CatalogChannel::Entry* entry : entries) {
            if (const auto& version = bundle(entry->bundle).semver; version && range.contains(*version))
                found.insert(entry->bundle);
        }
        return found;
    }

    /// One that is not deprecated, and then the highest version.
    std::optional<BundleIndex> best(const BundleSet& bundles) const
    {
        const auto found = std::ranges::max_element(
            bundles, {}, [&](BundleIndex i) { return std::pair(!bundle(i).deprecation, i); });
        return found == bundles.end() ? std::nullopt : std::optional(*found);
    }

    /// The bundles that may follow `from`, itself among them. Nothing stands for the installed one.
    BundleSet successors(std::optional<BundleIndex> from) const
    {
        const std::optional<SemVer>& version = from ? bundle(*from).semver : m_installed;
        const std::optional<BundleIndex> named = from ? from : m_plan.start;
        BundleSet found;
        for (const CatalogChannel::Entry* entry : m_entries) {
            const bool byName = named && (entry->replaces == named || std::ranges::count(entry->skips, *named) > 0);
            const bool byVersion = version && entry->skipRange && entry->skipRange->contains(*version);
            if (byName || byVersion || (from ? entry->bundle == from : isInstalled(entry->bundle)))
                found.insert(entry->bundle);
        }
        return found;
    }

    /// Takes the hops that one resolution after another would, and says whether the first finds anything.
    bool followResolver()
    {
        for (std::optional<BundleIndex> at;;) {
            BundleSet candidates = successors(at);
            std::erase_if(candidates, [&](BundleIndex i) { return !m_matching.contains(i); });
            const auto next = best(candidates);
            if (!next)
                return at.has_value();
            if (isInstalled(*next) || std::ranges::count(m_plan.hops, *next) > 0)
                return true;
            m_plan.hops.push_back(*next);
            at = next;
        }
    }

    std::string route() const { return concat(m_request.installedVersion, " -> ", join(m_plan.hopVersions(), " -> ")); }

    UpgradePlan resolved()
    {
        const std::string reached = m_plan.hops.empty() ? m_request.installedVersion : m_plan.hopVersions().back();
        Message outcome = Message::tr("%1 is installed, and the resolver keeps it.").arg(reached);
        if (!m_installed)
            outcome = Message::tr("The resolver installs %1.").arg(reached);
        else if (!m_plan.hops.empty() && m_request.selfCertified)
            outcome = Message::tr("With SelfCertified the resolver ignores the edges and goes %1.").arg(route());
        else if (!m_plan.hops.empty())
            outcome = Message::tr("The resolver goes %1, in %n {hop|hops}.", nullptr, std::int64_t(m_plan.hops.size()))
                          .arg(route());
        Message beyond;
        if (const CatalogBundle& ideal = bundle(*m_plan.target); ideal.semver > SemVer::parse(reached))
            beyond = Message::tr("%1 also matches, but the resolver does not get there.").arg(ideal.label());
        return conclude(m_plan.hops.empty() ? UpgradeVerdict::Current : UpgradeVerdict::Automatic,
                        Message::joined({outcome, beyond}));
    }

    /// Breadth first, so that the path has the fewest hops.
    UpgradePlan searchPath()
    {
        std::map<BundleIndex, std::optional<BundleIndex>> cameFrom;
        BundleSet reached;
        for (std::deque<std::optional<BundleIndex>> queue(1); !queue.empty(); queue.pop_front()) {
            const BundleSet next = successors(queue.front());
            for (auto it = next.rbegin(); it != next.rend(); ++it) {
                if (!cameFrom.emplace(*it, queue.front()).second)
                    continue;
                queue.emplace_back(*it);
                if (m_matching.contains(*it))
                    reached.insert(*it);
            }
        }
        for (auto at = best(reached); at; at = cameFrom[*at])
            m_plan.hops.insert(m_plan.hops.begin(), *at);
        const std::string& installed = m_request.installedVersion;
        const CatalogBundle& target = bundle(m_plan.hops.empty() ? *m_plan.target : m_plan.hops.back());
        if (!m_plan.hops.empty())
            return conclude(UpgradeVerdict::Stepwise,
                            Message::tr("%1 is not a direct successor of %2, so it does not resolve. Ask for each "
                                        "version in turn: %3.")
                                .arg(target.label())
                                .arg(installed)
                                .arg(route()));
        Message why = target.semver < m_installed
            ? Message::tr("%1 is a downgrade from %2, which the policy CatalogProvided refuses.")
            : Message::tr("No chain of replaces, skips or skipRange leads to %1 from %2.");
        return conclude(UpgradeVerdict::Impossible, std::move(why).arg(target.label()).arg(installed));
    }

    Message whyNothingMatches(const VersionRange& range) const
    {
        std::vector<std::string> all;
        std::vector<std::string> withMatch;
        for (const CatalogChannel& channel : m_package.channels) {
            all.push_back(channel.name);
            if (!matching(m_package.entriesIn({channel.name}), range).empty())
                withMatch.push_back(channel.name);
        }
        const std::string asked = join(m_request.channels, ", ");
        if (m_entries.empty() && !asked.empty())
            return Message::tr("The package has no channel %1. It has: %2.").arg(asked).arg(join(all, ", "));
        if (!withMatch.empty())
            return Message::tr("Nothing in channel %1 matches \"%2\". These channels have a match: %3.")
                .arg(asked)
                .arg(m_request.wanted)
                .arg(join(withMatch, ", "));
        const auto lenient = VersionRange::ofSpec(m_request.wanted, PreReleaseRule::Always);
        BundleSet offered;
        for (const CatalogChannel::Entry* entry : m_entries) {
            offered.insert(entry->bundle);
            const auto& version = bundle(entry->bundle).semver;
            if (version && lenient
                && (lenient->contains(*version)
                    || range.contains({version->major, version->minor, version->patch, {}})))
                return Message::tr("%1 is a pre-release, and \"%2\" admits none. Name the pre-release in the range.")
                    .arg(bundle(entry->bundle).label())
                    .arg(m_request.wanted);
        }
        if (offered.empty())
            return Message::tr("The catalog offers no bundle of this package.");
        return Message::tr("\"%1\" is not in the catalog, whose versions run from %2 to %3.")
            .arg(m_request.wanted)
            .arg(bundle(*offered.begin()).label())
            .arg(bundle(*offered.rbegin()).label());
    }

    const CatalogPackage& m_package;
    const UpgradeRequest& m_request;
    CatalogPackage::Entries m_entries;
    std::optional<SemVer> m_installed;
    BundleSet m_matching;
    UpgradePlan m_plan;
};

bool picksDeprecated(const UpgradePlan& plan)
{
    const auto pick = plan.hops.empty() ? plan.start : plan.hops.front();
    return plan.package->deprecated || (pick && plan.package->bundles[*pick].deprecation);
}

} // namespace

std::string_view verdictId(UpgradeVerdict verdict)
{
    constexpr std::string_view ids[] = {"current", "automatic", "stepwise", "impossible", "manual"};
    return ids[std::size_t(verdict)];
}

std::vector<std::string> UpgradePlan::hopVersions() const
{
    std::vector<std::string> versions;
    for (const BundleIndex hop : hops)
        versions.push_back(package->bundles[hop].label());
    return versions;
}

UpgradePlan planUpgrade(const CatalogPackage& package, const UpgradeRequest& request)
{
    if (request.subscription && request.wanted.empty())
        return planSubscription(package, request, *request.subscription);
    return Resolver(package, request).plan();
}

UpgradePlan planUpgrade(const std::vector<CatalogOffer>& offers, const UpgradeRequest& request)
{
    using Candidate = std::pair<UpgradePlan, std::optional<std::int64_t>>;
    std::vector<Candidate> candidates;
    for (const CatalogOffer& offer : offers)
        candidates.emplace_back(planUpgrade(*offer.package, request), offer.priority);
    const auto rank = [](const Candidate& candidate) {
        const UpgradePlan& plan = candidate.first;
        return std::tuple(plan.resolves(), plan.verdict == UpgradeVerdict::Stepwise, plan.target.has_value(),
                          !picksDeprecated(plan), candidate.second.value_or(0));
    };
    std::ranges::stable_sort(candidates, std::greater(), rank);
    UpgradePlan plan = candidates[0].first;
    // Two files of unknown origin may well be copies of one catalog.
    if (candidates.size() > 1 && plan.resolves() && rank(candidates[0]) == rank(candidates[1]) && candidates[0].second
        && candidates[1].second) {
        plan.verdict = UpgradeVerdict::Impossible;
        plan.hops.clear();
        plan.explanation
            = Message::tr("%1 and %2 both have a match and the same priority. Set a selector or a priority.")
                  .arg(plan.package->origin)
                  .arg(candidates[1].first.package->origin);
    }
    return plan;
}

} // namespace gs
