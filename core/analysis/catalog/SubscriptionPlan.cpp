#include "core/analysis/catalog/SubscriptionPlan.h"

#include "core/base/Text.h"

#include <algorithm>
#include <map>
#include <set>

namespace gs {

namespace {

using Entries = CatalogPackage::Entries;

/// From the head back along `replaces`, without the bundles that any entry skips.
Result<Entries> chainOf(const CatalogPackage& package, const CatalogChannel& channel)
{
    if (channel.heads.size() != 1)
        return fail(Message::tr("Resolution fails: a channel needs one head, and channel %1 has %2.")
                        .arg(channel.name)
                        .arg(channel.heads.size()));
    std::map<BundleIndex, const CatalogChannel::Entry*> entries;
    std::set<BundleIndex> skipped;
    for (const CatalogChannel::Entry& entry : channel.entries) {
        entries[entry.bundle] = &entry;
        skipped.insert(entry.skips.begin(), entry.skips.end());
    }
    Entries chain;
    std::set<BundleIndex> visited;
    for (std::optional<BundleIndex> at = channel.heads.front(); at && entries.contains(*at);
         at = entries[*at]->replaces) {
        if (!visited.insert(*at).second)
            return fail(
                Message::tr("Resolution fails: in channel %1, bundles replace each other in a cycle through %2.")
                    .arg(channel.name)
                    .arg(package.bundles[*at].name));
        if (!skipped.contains(*at))
            chain.push_back(entries[*at]);
    }
    return chain;
}

/// A Subscription that names no channel may use any, the default one first.
Result<Entries> candidatesIn(const CatalogPackage& package, const std::vector<std::string>& names)
{
    Entries candidates;
    for (const CatalogChannel& channel : package.channels) {
        if (!names.empty() && std::ranges::count(names, channel.name) == 0)
            continue;
        const auto chain = chainOf(package, channel);
        if (!chain)
            return chain;
        candidates.insert(channel.name == package.defaultChannel ? candidates.begin() : candidates.end(),
                          chain->begin(), chain->end());
    }
    return candidates;
}

void followUpdates(const Entries& candidates, UpgradePlan& plan)
{
    std::optional<BundleIndex> at = plan.hops.empty() ? plan.start : plan.hops.back();
    std::optional<SemVer> version
        = plan.hops.empty() ? SemVer::parse(plan.request.installedVersion) : plan.package->bundles[*at].semver;
    std::set<std::optional<BundleIndex>> passed{at};
    for (;;) {
        const auto next = std::ranges::find_if(candidates, [&](const CatalogChannel::Entry* entry) {
            const bool byName = at && (entry->replaces == at || std::ranges::count(entry->skips, *at) > 0);
            return (byName || (version && entry->skipRange && entry->skipRange->contains(*version)))
                && !passed.contains(entry->bundle);
        });
        if (next == candidates.end())
            return;
        at = plan.hops.emplace_back((*next)->bundle);
        version = plan.package->bundles[*at].semver;
        passed.insert(at);
    }
}

/// Gives a first install its first hop, and says so.
Result<Message> install(const SubscriptionTerms& terms, const Result<Entries>& candidates, UpgradePlan& plan)
{
    const CatalogPackage& package = *plan.package;
    if (terms.startingCsv.empty()) {
        if (!candidates)
            return fail(candidates.error());
        plan.hops = {candidates->front()->bundle};
        return Message::tr("OLM installs the channel's head, %1.").arg(plan.hopVersions().front());
    }
    const auto starting = package.find(terms.startingCsv, "");
    if (!starting
        || std::ranges::count(package.entriesIn(plan.request.channels), *starting, &CatalogChannel::Entry::bundle) == 0)
        return fail(Message::tr("Resolution fails: the startingCSV %1 is not in the channel.").arg(terms.startingCsv));
    plan.hops = {*starting};
    return Message::tr("OLM installs the startingCSV, %1.").arg(plan.hopVersions().front());
}

Message updatesInWords(const UpgradePlan& plan, const Entries& candidates, bool isFirstInstall)
{
    std::vector<std::string> route = plan.hopVersions();
    if (!isFirstInstall)
        route.insert(route.begin(),
                     plan.request.installedVersion.empty() ? plan.request.installedBundle
                                                           : plan.request.installedVersion);
    const BundleIndex head = candidates.front()->bundle;
    return Message::joined({route.size() > 1 ? Message::tr("The updates go %1.").arg(join(route, " -> "))
                                : isFirstInstall
                                ? Message()
                                : Message::tr("%1 is installed, and the resolver keeps it.").arg(route.front()),
                            (plan.hops.empty() ? plan.start : plan.hops.back()) == head
                                ? Message()
                                : Message::tr("No chain of replaces, skips or skipRange leads to %1 from %2.")
                                      .arg(plan.package->bundles[head].label())
                                      .arg(route.back())});
}

Result<Message> resolve(const SubscriptionTerms& terms, UpgradePlan& plan)
{
    const UpgradeRequest& request = plan.request;
    if (plan.package->entriesIn(request.channels).empty()) {
        std::vector<std::string> all;
        std::ranges::transform(plan.package->channels, std::back_inserter(all), &CatalogChannel::name);
        return fail(Message::tr("The package has no channel %1. It has: %2.")
                        .arg(join(request.channels, ", "))
                        .arg(join(all, ", ")));
    }
    const auto candidates = candidatesIn(*plan.package, request.channels);
    const bool isFirstInstall = request.installedVersion.empty() && request.installedBundle.empty();
    auto installed = isFirstInstall ? install(terms, candidates, plan) : Message();
    if (!installed)
        return installed;
    // A startingCSV is found without ordering its channel, so only the updates fail.
    if (!candidates)
        return fail(Message::joined({*installed, candidates.error()}));
    followUpdates(*candidates, plan);
    return Message::joined({*installed, updatesInWords(plan, *candidates, isFirstInstall)});
}

} // namespace

UpgradePlan planSubscription(const CatalogPackage& package, const UpgradeRequest& request,
                             const SubscriptionTerms& terms)
{
    UpgradePlan plan{.package = &package,
                     .request = request,
                     .start = package.find(request.installedBundle, request.installedVersion)};
    const auto outcome = resolve(terms, plan);
    plan.explanation = outcome ? *outcome : outcome.error();
    if (outcome)
        plan.verdict = plan.hops.empty() ? UpgradeVerdict::Current
            : terms.manual               ? UpgradeVerdict::Manual
                                         : UpgradeVerdict::Automatic;
    if (plan.verdict == UpgradeVerdict::Manual) {
        plan.hops.resize(1);
        plan.explanation
            = Message::joined({plan.explanation,
                               Message::tr("Each step waits for approval of its InstallPlan, and the next is %1.")
                                   .arg(plan.hopVersions().front())});
    }
    plan.target = plan.hops.empty() ? plan.start : plan.hops.back();
    return plan;
}

} // namespace gs
