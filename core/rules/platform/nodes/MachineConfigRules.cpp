// Nodes and pools that the machine-config operator cannot bring to their configuration.

#include "core/analysis/relations/Placement.h"
#include "core/analysis/update/StuckDrains.h"
#include "core/analysis/update/UpdateStatus.h"
#include "core/rules/platform/Platform.h"

#include <algorithm>

namespace gs::platform {

namespace {

enum class DaemonFault : std::uint8_t { Drain, Drift, BadConfig, OsUpdate, Other };

DaemonFault faultIn(std::string_view text)
{
    static const Pattern missingConfig(
        R"re([Mm]achine[Cc]onfig\S* \\?"?rendered-\S+ not found|missing MachineConfig)re");
    if (isDrainComplaint(text))
        return DaemonFault::Drain;
    if (containsAny(text, {"can't reconcile config", "Unreconcilable", "bootstrap generated MC"})
        || missingConfig.matches(text))
        return DaemonFault::BadConfig;
    if (containsAny(text,
                    {"unexpected on-disk state", "content mismatch", "mode mismatch", "expected target osImageURL"}))
        return DaemonFault::Drift;
    return containsAny(text, {"failed to update OS", "rpm-ostree"}) ? DaemonFault::OsUpdate : DaemonFault::Other;
}

/// In an install the daemons start before the controller has made what they read, and before the API is steady. Files
/// that differ, or a configuration that the bootstrap rendered otherwise, stay as they are.
bool passesInInstall(DaemonFault fault, std::string_view text)
{
    return fault == DaemonFault::Other
        || (fault == DaemonFault::BadConfig && !containsAny(text, {"reconcil", "bootstrap generated MC"}));
}

/// Reports the nodes with one kind of fault. `title` takes the node's name.
void reportNodes(const Cluster& cluster, Report& report, DaemonFault fault, const Message& title, const Message& remedy)
{
    static const Pattern configOrFile(R"re(file "[^"]+"|rendered-[a-z0-9-]+)re");
    if (!cluster.covers(kinds::Node) && !cluster.covers(kinds::MachineConfigPool))
        return report.cannotTell();
    AlikeFindings alike;
    for (const DaemonComplaint& complaint : daemonComplaints(cluster)) {
        if (faultIn(complaint.text) != fault)
            continue;
        const bool passing = passesInInstall(fault, complaint.text) && isEarlyInInstall(cluster);
        const auto named = configOrFile.findAll(complaint.text);
        alike.add(
            named.empty() ? replaced(complaint.text, complaint.node.name, "") : std::string(named.back()[0]),
            {.severity = passing ? Severity::Info : Severity::Error,
             .title = Message(title).arg(complaint.node.name),
             .detail = Message::joined(
                 {passing ? Message::tr("That is usual for a while during an install, an update or a reboot.")
                          : Message(),
                  Message::tr("Its pool updates no further until this is mended. The machine-config daemon says: %1")
                      .arg(excerpt(complaint.text))}),
             .subject = complaint.node,
             .evidence = {Evidence::of(complaint.source, complaint.reporter, Message::tr("The daemon's reason"))},
             .remedy = remedy,
             .nextStep = Message::tr("Read the log of the machine-config-daemon pod on this node from \"Marking "
                                     "Degraded\" back, and ask what was changed on the node or in MachineConfigs.")});
    }
    std::move(alike).reportTo(report);
}

void checkDrift(const Cluster& cluster, Report& report)
{
    reportNodes(
        cluster, report, DaemonFault::Drift, Message::tr("Node %1 is degraded: it was changed by hand"),
        Message::tr("Restore the file to what the MachineConfig says. Creating /run/machine-config-daemon-force "
                    "on the node also does that, but reboots it."));
}

void checkOsUpdate(const Cluster& cluster, Report& report)
{
    reportNodes(
        cluster, report, DaemonFault::OsUpdate,
        Message::tr("Node %1 is degraded: its operating system cannot be updated"),
        Message::tr(
            "Mend the error that the daemon quotes: access to the registry, disk space or rpm-ostree. It retries by itself."));
}

void checkOtherFaults(const Cluster& cluster, Report& report)
{
    reportNodes(
        cluster, report, DaemonFault::Other, Message::tr("Node %1 is degraded: it cannot apply its configuration"),
        Message::tr(
            "Mend the error that the daemon quotes; it retries by itself. Do not edit the node's annotations."));
}

void checkBadConfig(const Cluster& cluster, Report& report)
{
    const Message revert = Message::tr("Revert the MachineConfig that was last added or changed, or restore one that "
                                       "was deleted. Do not delete rendered MachineConfigs.");
    reportNodes(cluster, report, DaemonFault::BadConfig,
                Message::tr("Node %1 is degraded: its MachineConfig is missing or cannot be applied"), revert);
    for (const Object* pool : cluster.all(kinds::MachineConfigPool)) {
        const Condition render = conditionOf(*pool, "RenderDegraded");
        if (!render.isTrue())
            continue;
        // A new controller refuses the old one's output until it has made its own.
        const Duration grace
            = contains(render.message, "version mismatch") || contains(render.message, "generated by older version")
            ? 10min
            : 0min;
        report.add(
            {.severity = afterGrace(cluster, render.since, grace),
             .title = Message::tr("The MachineConfigs of pool %1 cannot be merged").arg(pool->name()),
             .detail
             = Message::tr("The pool gets no new configuration. The controller says: %1").arg(excerpt(render.message)),
             .subject = pool->ref(),
             .since = render.since,
             .evidence = {Evidence::of(render, pool->ref())},
             .remedy = revert,
             .nextStep = Message::tr("Ask for `oc get mc --sort-by=.metadata.creationTimestamp`.")});
    }
}

void checkDegradedPools(const Cluster& cluster, Report& report)
{
    for (const Object* pool : collected(cluster, report, kinds::MachineConfigPool)) {
        const Condition byNodes = conditionOf(*pool, "NodeDegraded");
        const Condition degraded = byNodes.isTrue() ? byNodes : conditionOf(*pool, "Degraded");
        if (!degraded.isTrue() || conditionOf(*pool, "RenderDegraded").isTrue())
            continue;
        Finding finding{
            .severity = isEarlyInInstall(cluster) ? Severity::Info : Severity::Warning,
            .title = Message::tr("Pool %1 is degraded").arg(pool->name()),
            .detail = Message::tr("Any degraded pool degrades the machine-config operator and blocks minor updates."),
            .subject = pool->ref(),
            .since = degraded.since,
            .evidence = {Evidence::of(degraded, pool->ref())},
            .remedy = Message::tr("Mend the pool's degraded nodes; it recovers by itself."),
            .nextStep
            = Message::tr("Ask for `oc get nodes -o yaml`: each node's machine-config annotations give its reason.")};
        for (const DaemonComplaint& complaint : daemonComplaints(cluster)) {
            const Object* node = cluster.find(complaint.node);
            if (complaint.reporter == pool->ref() || contains(degraded.message, complaint.node.name)
                || (node && poolOfNode(cluster, *node) == pool))
                finding.suspects.push_back(complaint.node);
        }
        report.add(std::move(finding));
    }
}

void checkPausedPools(const Cluster& cluster, Report& report)
{
    for (const Object* pool : collected(cluster, report, kinds::MachineConfigPool)) {
        if (!pool->spec()["paused"].isTrue() || pool->status()["machineCount"].integer() == 0)
            continue;
        const auto& update = cluster.derived<UpdateStatus>();
        const auto progress = std::ranges::find(update.pools, pool, &PoolProgress::pool);
        const bool pending
            = pool->spec().at("configuration.name").text() != pool->status().at("configuration.name").text();
        const bool outdated = update.active
            && (progress == update.pools.end()
                    ? pending
                    : std::ranges::count(progress->nodes, NodePhase::Paused, &NodeProgress::phase) > 0);
        if (!outdated && !pending)
            continue;
        report.add(
            {.severity = outdated ? Severity::Warning : Severity::Info,
             .title = (outdated ? Message::tr("Pool %1 is paused, so its nodes stay on the old release")
                                : Message::tr("Pool %1 is paused and holds back a configuration change"))
                          .arg(pool->name()),
             .detail = pool->name() == "master"
                 ? Message::tr("An update cannot complete until the control-plane nodes have it.")
                 : Message::tr(
                       "An update completes without these nodes. That is deliberate in a canary or control-plane-only update."),
             .subject = pool->ref(),
             .evidence = {Evidence::of(pool->spec()["paused"], pool->ref(), Message::tr("The pool is paused"))},
             .remedy
             = Message::tr(
                   "When its nodes may reboot, run `oc patch mcp/%1 --type merge -p '{\"spec\":{\"paused\":false}}'`.")
                   .arg(pool->name()),
             .nextStep = Message::tr("Ask whether the pause is deliberate, and until when.")});
    }
}

} // namespace

std::vector<Rule> machineConfigRules()
{
    const Message nodes = needs(kinds::Node);
    const Message pools = needs(kinds::MachineConfigPool);
    return {{"node-config-drift", Message::tr("A node's files differ from its MachineConfig"), nodes, checkDrift},
            {"node-os-update-failed", Message::tr("A node cannot update its operating system"), nodes, checkOsUpdate},
            {"node-config-degraded", Message::tr("A node's machine-config daemon fails for another reason"), nodes,
             checkOtherFaults, Insight::Symptom},
            {"machine-config-invalid", Message::tr("A MachineConfig is missing, or cannot be merged or applied"), nodes,
             checkBadConfig},
            {"pool-degraded", Message::tr("A MachineConfigPool has degraded nodes"), pools, checkDegradedPools,
             Insight::Symptom},
            {"pool-paused", Message::tr("A paused pool keeps its nodes from an update"), pools, checkPausedPools}};
}

} // namespace gs::platform
