#include "core/report/CommonJson.h"
#include "core/report/revisions/RevisionsReport.h"

namespace gs {

namespace {

template <typename Items, typename Members>
void writeObjects(JsonWriter& json, std::string_view key, const Items& items, const Members& members)
{
    json.key(key).array([&] {
        for (const auto& item : items)
            json.object([&] { members(item); });
    });
}

void writeRefOrNull(JsonWriter& json, std::string_view key, const ObjectRef& ref)
{
    ref.empty() ? json.key(key).null() : writeRef(json.key(key), ref);
}

void writeEdges(JsonWriter& json, const CatalogPackage* package, const std::vector<std::string>& channels)
{
    writeObjects(json, "upgradeEdges", package ? package->edgesIn(channels) : std::vector<UpgradeEdge>(),
                 [&](const UpgradeEdge& edge) {
                     json.field("from", package->bundles[edge.from].label());
                     json.field("to", package->bundles[edge.to].label());
                     json.field("type", edgeTypeId(edge.type));
                 });
}

void writePlan(JsonWriter& json, const std::optional<UpgradePlan>& plan)
{
    if (!plan)
        return json.key("upgradePath").null();
    json.key("upgradePath").object([&] {
        json.field("catalog", plan->package->origin);
        json.field("verdict", verdictId(plan->verdict));
        json.field("hops", plan->hopVersions());
        json.field("explanation", plan->explanation);
    });
}

void writeRevision(JsonWriter& json, const ExtensionRevision& revision, const std::vector<RevisionPhase>& phases)
{
    json.field("name", revision.ref.name);
    json.field("uid", ifKnown(revision.uid));
    json.field("number", revision.number);
    json.field("version", ifKnown(revision.version));
    json.field("state", revisionStateId(revision.state));
    json.field("kind", revision.ref.kind);
    json.field("helmStatus", ifKnown(revision.helmStatus));
    json.field("created", revision.created);
    json.field("cameBack", revision.cameBack.has_value());
    writeObjects(json, "phases", phases, [&](const RevisionPhase& phase) {
        json.field("name", phase.name);
        json.key("objects").array([&] {
            for (const RevisionObject& object : phase.objects)
                writeRef(json, object.ref);
        });
        json.field("unreadable", phase.unreadable);
    });
}

void writeExtension(JsonWriter& json, const Cluster& cluster, const Extension& extension)
{
    json.field("cluster", cluster.index());
    json.field("name", extension.ref.name);
    json.field("package", ifKnown(extension.package));
    json.field("wanted", ifKnown(extension.wanted.value_or("")));
    json.field("installed", ifKnown(extension.installed));
    json.field("rollingOut", ifKnown(extension.rollingOut()));
    json.field("channels", extension.channels);
    json.field("deleted", extension.deleted);
    json.field("stuck", extension.isStuck());
    json.field("error", ifKnown(controllerErrorId(extension.error.kind)));
    json.field("failingProbe", ifKnown(extension.failingProbe.message));
    writeRefOrNull(json, "unreadyPod", extension.trail.pod);
    writeObjects(json, "revisions", extension.revisions, [&](const ExtensionRevision& revision) {
        writeRevision(json, revision, cluster.derived<RevisionManifests>().of(revision));
    });
    writeEdges(json, extension.plan ? extension.plan->package : nullptr, extension.channels);
    writePlan(json, extension.plan);
    writeObjects(json, "history", extension.history, [&](const ExtensionMoment& moment) {
        json.field("time", moment.time);
        json.field("change", moment.change);
        json.field("wanted", ifKnown(moment.wanted.value_or("")));
        json.field("installed", ifKnown(moment.installed));
        json.field("rollingOut", ifKnown(moment.rollingOut));
    });
    json.field("problems", extension.problems);
}

void writeSubscription(JsonWriter& json, const Cluster& cluster, const SubscribedOperator& subscribed)
{
    json.field("cluster", cluster.index());
    writeRef(json.key("subject"), subscribed.subscription->ref());
    json.field("package", ifKnown(subscribed.package));
    json.field("channel", ifKnown(subscribed.channel));
    json.field("state", ifKnown(subscribed.state));
    json.field("installed", ifKnown(subscribed.installed));
    json.field("rollingOut", ifKnown(subscribed.rollingOut));
    writeObjects(json, "csvs", subscribed.steps, [&](const SubscribedOperator::Step& step) {
        json.field("name", step.csv.name);
        json.field("version", ifKnown(step.version));
        json.field("phase", ifKnown(step.phase));
        writeRefOrNull(json, "installPlan", step.installPlan ? step.installPlan->ref() : ObjectRef());
    });
    writePlan(json, subscribed.plan);
    json.field("problems", subscribed.problems);
}

void writeCatalog(JsonWriter& json, const CatalogPackage& package, const std::optional<UpgradeRequest>& request)
{
    json.field("package", package.name);
    json.field("catalog", package.origin);
    json.field("defaultChannel", ifKnown(package.defaultChannel));
    writeObjects(json, "channels", package.channels, [&](const CatalogChannel& channel) {
        json.field("name", channel.name);
        json.key("heads").array([&] {
            for (const BundleIndex head : channel.heads)
                json.value(package.bundles[head].label());
        });
        json.key("versions").array([&] {
            for (const CatalogChannel::Entry& entry : channel.entries)
                json.value(package.bundles[entry.bundle].label());
        });
    });
    writeEdges(json, &package, request ? request->channels : std::vector<std::string>());
    writePlan(json, request ? std::optional(planUpgrade(package, *request)) : std::nullopt);
    json.field("problems", package.problems);
}

/// `T` is an analysis whose member `all` lists operators.
template <typename T, typename Write>
void writeOperators(JsonWriter& json, const Snapshot& snapshot, const RevisionsQuery& query, Write write)
{
    json.array([&] {
        for (const Cluster& cluster : snapshot.clusters()) {
            for (const auto& item : cluster.derived<T>().all) {
                if (query.covers(item.package))
                    json.object([&] { write(json, cluster, item); });
            }
        }
    });
}

} // namespace

std::string revisionsJson(const Snapshot& snapshot, const RevisionsQuery& query)
{
    return resultJson(snapshot, [&](JsonWriter& json) {
        writeOperators<Extensions>(json.key("extensions"), snapshot, query, writeExtension);
        writeOperators<SubscribedOperators>(json.key("subscriptions"), snapshot, query, writeSubscription);
        json.key("catalogs").array([&] {
            for (const CatalogPackage& package : snapshot.clusters().front().derived<Catalogs>().packages) {
                if (query.covers(package.name))
                    json.object([&] { writeCatalog(json, package, query.request); });
            }
        });
        json.key("notCollected").array([&] {
            for (const Cluster& cluster : snapshot.clusters()) {
                if (const Message& why = cluster.derived<Extensions>().notCollected; !why.empty()) {
                    json.object([&] {
                        json.field("cluster", cluster.index());
                        json.field("message", why);
                        json.field("command", collectExtensionsCommand);
                    });
                }
            }
        });
        writeCoverage(json, snapshot);
    });
}

} // namespace gs
