// How far a bootstrap came and what it waits for. The causes that its logs show are folded under it.

#include "core/analysis/install/Bootstraps.h"
#include "core/base/Text.h"
#include "core/rules/install/InstallRules.h"
#include "core/rules/platform/Platform.h"

namespace gs {

namespace {

using namespace std::chrono_literals;
using Stage = BootstrapStage;

constexpr std::size_t mostOfEach = 6;

std::vector<std::string> namesOf(const std::map<std::string, SourceRef>& open)
{
    std::vector<std::string> names;
    names.reserve(open.size());
    for (const auto& [name, source] : open)
        names.push_back(name);
    return names;
}

void describeControlPlane(const Cluster& cluster, const Bootstrap& bootstrap, Finding& finding)
{
    finding.detail
        = Message::tr("etcd and the temporary API are up. The control-plane hosts must now join and take over.");
    finding.nextStep = Message::tr("Check on their consoles that the control-plane hosts got their Ignition file from "
                                   "port 22623, and then read their kubelet journals.");
    if (cluster.listed(kinds::Node) && cluster.all(kinds::Node).empty())
        finding.title = Message::tr("bootkube waits for the control plane, and no node has joined");
    else if (!bootstrap.awaited.empty())
        finding.title = Message::tr("bootkube waits for the control plane's pods: %1")
                            .arg(platform::someOf(namesOf(bootstrap.awaited)));
    else if (!bootstrap.refusedManifests.empty())
        finding.title = Message::tr("bootkube waits until it can create these manifests: %1")
                            .arg(platform::someOf(namesOf(bootstrap.refusedManifests)));
    else
        finding.title = Message::tr("bootkube waits for the control plane");
}

/// Returns the stage's name in the facts.
std::string describeStage(const Cluster& cluster, const Bootstrap& bootstrap, Finding& finding)
{
    finding.nextStep
        = Message::tr("Read the end of `bootstrap/journals/bootkube.log`, and the logs of the containers beside it.");
    switch (bootstrap.stage) {
    case Stage::Images:
        finding.title = Message::tr("bootkube has not started: it waits for %1 to pull its image").arg(bootstrap.step);
        finding.nextStep = Message::tr(
            "Check the pull secret, mirror and proxy in `install-config.yaml` against the unit's journal.");
        return "images";
    case Stage::Rendering:
        finding.title
            = Message::tr("bootkube does not get past rendering the manifests, at \"%1\"").arg(bootstrap.step);
        return "rendering";
    case Stage::Etcd:
        finding.title = bootstrap.awaited.empty() ? Message::tr("bootkube waits for etcd")
                                                  : Message::tr("bootkube waits for etcd, which is not healthy at %1")
                                                        .arg(platform::someOf(namesOf(bootstrap.awaited)));
        finding.detail = Message::tr("The manifests are rendered. No API starts before every etcd member answers.");
        return "etcd";
    case Stage::Api:
        finding.title = Message::tr("bootkube waits for the temporary API on the bootstrap host");
        return "api";
    case Stage::ControlPlane:
        describeControlPlane(cluster, bootstrap, finding);
        return "control-plane";
    case Stage::Handover:
        finding.title = Message::tr("bootkube waits for the control plane to take over from the bootstrap host");
        return "handover";
    default:
        finding.title = Message::tr("bootkube waits for the etcd operator to run etcd on the control-plane nodes");
        finding.suspects.push_back(ObjectRef::of(kinds::ClusterOperator, "", "etcd"));
        return "etcd-operator";
    }
}

void describeHosts(const Cluster& cluster, const Bootstrap& bootstrap, Finding& finding)
{
    std::vector<std::string> reached;
    std::vector<std::string> exited;
    std::vector<std::string> nameless;
    for (const Host& host : cluster.derived<Hosts>().all) {
        if (host.bundle != bootstrap.host->bundle || host.role == Host::Role::Node)
            continue;
        if (host.role == Host::Role::ControlPlane) {
            reached.push_back(host.label);
            if (host.name.starts_with("localhost"))
                nameless.push_back(host.label);
            if (bootstrap.stage >= Stage::ControlPlane && cluster.find(host.node))
                finding.suspects.push_back(host.node);
        }
        for (const ContainerState* container : host.failedContainers) {
            if (container->pod.empty())
                continue;
            exited.push_back(concat(container->name, " (", host.label, ")"));
            if (exited.size() <= mostOfEach)
                finding.evidence.push_back({container->exitSource, Message::verbatim(exited.back())});
        }
    }
    std::vector<Message> parts{finding.detail};
    if (!exited.empty())
        parts.push_back(Message::tr("These containers have exited with an error: %1.").arg(platform::someOf(exited)));
    if (!nameless.empty())
        parts.push_back(
            Message::tr(
                "These hosts call themselves localhost, where each needs a name of its own from DHCP or reverse DNS: %1.")
                .arg(platform::someOf(nameless)));
    if (reached.empty() && bootstrap.stage >= Stage::ControlPlane)
        parts.push_back(Message::tr(
            "The bundle has nothing from any control-plane host: they were not named, or not reachable by SSH."));
    finding.detail = Message::joined(parts);
    finding.facts.push_back({"controlPlaneHosts", std::move(reached)});
}

Finding findingOn(const Cluster& cluster, const Bootstrap& bootstrap)
{
    Finding finding{.severity = Severity::Error,
                    .subject = ObjectRef::of(hostKind, "", bootstrap.host->label),
                    .since = bootstrap.since,
                    .evidence = {{bootstrap.reachedAt, Message::tr("The furthest stage begins")}},
                    .remedy = Message::tr(
                        "Mend the cause. The bootstrap host keeps trying, but its certificates last only 24 hours."),
                    .role = ChainRole::Headline,
                    .accountsFor = {{"install-failed"}, {"api-unreachable"}}};
    const std::string stage = describeStage(cluster, bootstrap, finding);
    const auto& open = bootstrap.awaited.empty() ? bootstrap.refusedManifests : bootstrap.awaited;
    finding.facts = {{"stage", stage}, {"waitsFor", namesOf(open)}, {"failures", std::int64_t(bootstrap.failures)}};
    for (const auto& [name, source] : open) {
        if (finding.evidence.size() <= mostOfEach)
            finding.evidence.push_back({source, Message::tr("Log")});
    }
    if (!bootstrap.lastError.empty()) {
        finding.detail = Message::joined(
            {finding.detail,
             Message::tr("Its last attempt ended with: %1").arg(platform::excerpt(bootstrap.lastError))});
        finding.evidence.push_back({bootstrap.lastErrorAt, Message::tr("Log")});
    }
    describeHosts(cluster, bootstrap, finding);
    for (Evidence& evidence : finding.evidence)
        evidence.about = finding.subject;
    const Duration usual = bootstrap.stage >= Stage::ControlPlane ? 15min : 5min;
    if (const auto age = cluster.age(bootstrap.since); age && *age < usual && bootstrap.failures == 0) {
        finding.severity = Severity::Info;
        finding.detail = Message::joined(
            {Message::tr("It has waited only %1 so far, which is usual.").arg(formatDuration(*age)), finding.detail});
    }
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const Bootstrap* latest = nullptr;
    for (const Bootstrap& bootstrap : cluster.derived<Bootstraps>().all) {
        if (!latest
            || (bootstrap.stage != Stage::Unknown
                && std::pair(bootstrap.since, bootstrap.stage) >= std::pair(latest->since, latest->stage)))
            latest = &bootstrap;
    }
    if (latest && latest->stage == Stage::Unknown)
        report.cannotTell(Message::tr("A log bundle in which the journal of bootkube is not empty."));
    else if (latest && latest->stage != Stage::Complete)
        report.add(findingOn(cluster, *latest));
}

} // namespace

Rule bootstrapIncompleteRule()
{
    return {bootstrapIncompleteId, Message::tr("The bootstrap host has not completed its work"),
            Message::tr("The log bundle of `openshift-install gather bootstrap`"), check, Insight::Symptom};
}

} // namespace gs
