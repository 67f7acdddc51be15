#include "core/base/Text.h"
#include "core/base/TextTable.h"
#include "core/report/revisions/RevisionsReport.h"

namespace gs {

namespace {

std::string orDash(std::string_view text)
{
    return std::string(text.empty() ? "-" : text);
}

std::string indented(const std::string& lines)
{
    std::string out;
    for (std::string_view rest = lines; !rest.empty();)
        out += concat("  ", takeLine(rest), "\n");
    return out;
}

std::string notes(const std::optional<UpgradePlan>& plan, const std::vector<Message>& problems)
{
    std::string out = plan ? indented("Catalog: " + plan->explanation.english()) : "";
    for (const Message& problem : problems)
        out += indented("Note: " + problem.english());
    return out + "\n";
}

std::string describe(const Extension& extension)
{
    std::string out = concat(extension.ref.display(), ": ", extension.stateInWords().english(), "\n  package ",
                             orDash(extension.package), ", wanted ",
                             extension.wanted == "" ? "newest" : extension.wanted.value_or("-"), ", installed ",
                             orDash(extension.installed), ", rolling out ", orDash(extension.rollingOut()), "\n");
    TextRows rows{{"REVISION", "NAME", "VERSION", "STATE", "CREATED", "UID"}};
    for (const ExtensionRevision& revision : extension.revisions)
        rows.push_back({revision.number ? std::to_string(*revision.number) : "-", revision.ref.name,
                        orDash(revision.version),
                        concat(revisionStateId(revision.state), revision.cameBack ? " (came back)" : ""),
                        revision.created ? formatTime(*revision.created) : "-", orDash(revision.uid)});
    if (rows.size() > 1)
        out += indented(alignedTable(rows));
    if (extension.error.kind != ControllerErrorKind::None)
        out += indented(concat("Error: ", extension.error.headline()));
    if (extension.failingProbe)
        out += indented(concat("Probe: ", extension.failingProbe.message));
    out += indented(extension.trail.summary.english());
    if (extension.history.size() > 1) {
        rows = {{"TIME", "CHANGE"}};
        for (const ExtensionMoment& moment : extension.history)
            rows.push_back({moment.time ? formatDateTime(*moment.time) : "-", moment.change.english()});
        out += indented(alignedTable(rows));
    }
    return out + notes(extension.plan, extension.problems);
}

std::string describe(const SubscribedOperator& subscribed)
{
    std::string out = concat(subscribed.subscription->ref().display(), ": ", orDash(subscribed.state), "\n  package ",
                             orDash(subscribed.package), ", channel ", orDash(subscribed.channel), ", installed ",
                             orDash(subscribed.installed), ", rolling out ", orDash(subscribed.rollingOut), "\n");
    TextRows rows{{"CSV", "VERSION", "PHASE", "INSTALL PLAN"}};
    for (const SubscribedOperator::Step& step : subscribed.steps) {
        const Object* plan = step.installPlan;
        rows.push_back({step.csv.name, orDash(step.version), step.object ? orDash(step.phase) : "not present",
                        plan ? concat(plan->name(), " ", plan->status()["phase"].text()) : "-"});
    }
    if (rows.size() > 1)
        out += indented(alignedTable(rows));
    if (subscribed.failure)
        out += indented(concat("Error: ", subscribed.failureInWords().english()));
    return out + notes(subscribed.plan, subscribed.problems);
}

std::string describe(const CatalogPackage& package, const std::optional<UpgradeRequest>& request)
{
    TextRows rows{{"CHANNEL", "HEAD", "BUNDLES"}};
    for (const CatalogChannel& channel : package.channels) {
        std::vector<std::string> heads;
        for (const BundleIndex head : channel.heads)
            heads.push_back(package.bundles[head].label());
        rows.push_back({channel.name + (channel.name == package.defaultChannel ? " (default)" : ""),
                        orDash(join(heads, ", ")), std::to_string(channel.entries.size())});
    }
    return concat("Package ", package.name, " in ", package.origin, "\n", indented(alignedTable(rows)),
                  notes(request ? std::optional(planUpgrade(package, *request)) : std::nullopt, package.problems));
}

} // namespace

std::string revisionsText(const Snapshot& snapshot, const RevisionsQuery& query)
{
    std::string out;
    const auto describeAll = [&](const auto& operators) {
        for (const auto& item : operators)
            out += query.covers(item.package) ? describe(item) : "";
    };
    for (const Cluster& cluster : snapshot.clusters()) {
        if (snapshot.clusters().size() > 1)
            out += concat("== Cluster ", std::to_string(cluster.index()), " ", cluster.id(), "\n");
        const Extensions& extensions = cluster.derived<Extensions>();
        describeAll(extensions.all);
        if (!extensions.notCollected.empty() && !cluster.objects().empty())
            out += concat(extensions.notCollected.english(), " Collect them with:\n  ", collectExtensionsCommand,
                          "\n\n");
        describeAll(cluster.derived<SubscribedOperators>().all);
    }
    for (const CatalogPackage& package : snapshot.clusters().front().derived<Catalogs>().packages)
        out += query.covers(package.name) ? describe(package, query.request) : "";
    if (out.empty())
        return "The input has no ClusterExtension, Subscription or catalog.\n";
    out.pop_back();
    return out;
}

} // namespace gs
