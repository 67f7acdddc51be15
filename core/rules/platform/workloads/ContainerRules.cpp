// Containers that cannot start or keep ending.

#include "core/analysis/containers/PastEvents.h"
#include "core/analysis/containers/Probes.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/traffic/Addresses.h"
#include "core/base/AdvisedCommand.h"
#include "core/rules/platform/workloads/LivePods.h"

#include <algorithm>

namespace gs::platform {

namespace {

/// The kubelet warns of a pull secret that does not exist, and then tries without it.
void blameMissingPullSecret(const Cluster& cluster, const Object& pod, std::string_view error, Finding& finding)
{
    static const Pattern refused(
        "(?i)unauthorized|403 Forbidden|access (?:to the resource is )?denied|authentication required");
    static const Pattern names(R"(pull secrets \(([^)]+)\))");
    const auto warning = refused.matches(error) ? latestWarning(cluster, pod.ref(), {"FailedToRetrieveImagePullSecret"})
                                                : std::nullopt;
    const auto secrets = warning ? names.find(warning->message) : std::nullopt;
    if (!secrets || cluster.find(kinds::Secret, pod.ns(), (*secrets)[1]))
        return;
    finding.title = Message::tr("Pod %1 cannot pull its image: its pull secret %2 does not exist")
                        .arg(pod.ref().qualifiedName())
                        .arg((*secrets)[1]);
    finding.insight = Insight::Computed;
    finding.alternatives.clear();
    finding.facts.back().value = std::string("unauthorized");
    finding.remedy = Message::tr(
        "Create it in the pod's namespace, or correct the name in the pod's workload. The kubelet retries by itself.");
    addEvent(finding, warning);
}

Finding pullFailure(const Cluster& cluster, const Object& pod, Value container)
{
    const Value waiting = container.at("state.waiting");
    const std::string_view image = container["image"].text();
    Finding finding{.subject = pod.ref(), .since = unreadySince(pod)};
    finding.evidence = {Evidence::of(waiting["message"] ? waiting["message"] : waiting["reason"], pod.ref(),
                                     Message::verbatim(waiting["reason"].text()))};
    const std::string_view error = addLatestWarning(cluster, finding, {"Failed"}, "Failed to pull image");
    finding.title = Message::tr("Pod %1 cannot pull its image").arg(pod.ref().qualifiedName());
    if (!image.empty() && !container["name"].text().empty())
        finding.detail = Message::tr("Container %1 needs %2, and cannot start until the node has it.")
                             .arg(container["name"].text())
                             .arg(image);
    finding.alternatives
        = {Message::tr("The image is not in the registry or mirror: the pull error says \"manifest unknown\"."),
           Message::tr("The pull secret is wrong: the pull error says \"unauthorized\"."),
           Message::tr("The registry cannot be reached: the pull error names a timeout or a refused connection.")};
    finding.facts = {{"image", image.empty() ? Fact::Figure() : std::string(image)}, {"problem", Fact::Figure()}};
    finding.remedy = Message::tr("Make the image available to the node. The pod retries by itself.");
    finding.nextStep = Message::tr("Ask whether the cluster pulls through a mirror or proxy, and for the result of "
                                   "`oc image info %1` with the cluster's pull secret.")
                           .arg(image.empty() ? "IMAGE" : image);
    blameMissingPullSecret(cluster, pod, error.empty() ? waiting["message"].text() : error, finding);
    return finding;
}

void checkImagePull(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        for (const Value container : containerStatuses(*pod)) {
            if (containsAny(container.at("state.waiting.reason").text(),
                            {"ImagePull", "InvalidImageName", "ErrImageNeverPull", "SignatureValidationFailed"})) {
                const std::string_view image = container["image"].text();
                alike.add(image.empty() ? pod->ref().display() : std::string(image),
                          pullFailure(cluster, *pod, container));
                break;
            }
        }
    }
    std::move(alike).reportTo(report);
}

/// A log that names no container is that of the first.
bool hasOwnLog(const Cluster& cluster, const Object& pod, Value container)
{
    const std::string_view name = container["name"].text();
    const std::string_view first = pod.spec()["containers"].item(0)["name"].text();
    return std::ranges::any_of(cluster.logsOf(pod.ns(), pod.name()), [&](const Log* log) {
        return (log->container.empty() ? first : log->container) == name;
    });
}

void blamePortClash(const Object& pod, const PortClash& clash, Finding& finding)
{
    finding.title = Message::tr("Containers %1 and %2 of Pod %3 both want port %4")
                        .arg(clash.containers[0]["name"].text())
                        .arg(clash.containers[1]["name"].text())
                        .arg(pod.ref().qualifiedName())
                        .arg(clash.port);
    finding.insight = Insight::Computed;
    finding.certainty = Certainty::Inferred;
    finding.remedy = Message::tr("Give one of them another port: the containers of a pod share its network.");
    for (const Value claim : clash.claims)
        finding.evidence.push_back(Evidence::of(claim, pod.ref(), Message::tr("The container's ports")));
}

/// Says what the pod's own state shows of the cause. The rest is for the signatures that match its last words.
void addCause(const Cluster& cluster, const Object& pod, Value container, const std::optional<ProbeFailure>& probe,
              Finding& finding)
{
    static const Pattern inUse("(?i)in use|EADDRINUSE|bind");
    const std::string words = addLastWords(cluster, pod, container, finding);
    // Pods that declare one port twice by mistake run well, and may crash for any reason.
    if (const auto clash = portClashOf(pod, container["name"].text());
        clash && !probe && (words.empty() || inUse.matches(words) || !hasOwnLog(cluster, pod, container))) {
        blamePortClash(pod, *clash, finding);
        finding.severity = afterGrace(cluster, std::nullopt, 0min);
    }
    if (probe) {
        finding.title = (probe->kind == ProbeKind::Startup
                             ? Message::tr("Pod %1 keeps being restarted, since it fails its startup probe")
                             : Message::tr("Pod %1 keeps being restarted, since it fails its liveness probe"))
                            .arg(pod.ref().qualifiedName());
        finding.evidence.push_back(Evidence::of(probe->probe, pod.ref(), Message::tr("The probe")));
        addEvent(finding, probe->event);
        finding.alternatives = {Message::tr("The process hangs or waits for something: its log stops short."),
                                Message::tr("The probe asks the wrong port: the log names another."),
                                Message::tr("The probe is too impatient: it times out, while the log shows work.")};
    }
    for (const Address& address : cluster.derived<Addresses>().of(pod)) {
        if (contains(words, concat(address.host, ":")))
            finding.suspects.push_back(address.service);
    }
}

void checkCrashLoop(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        for (const Value container : containerStatuses(*pod)) {
            auto probe = probeFailureOf(cluster, *pod, container);
            if (probe && probe->kind == ProbeKind::Readiness)
                probe.reset();
            // A container that a probe kills runs too long each time for the kubelet to show a back-off.
            if ((!isCrashLooping(cluster, container) && !(probe && container["restartCount"].integer() > 1)
                 && !(hasFailed(container) && portClashOf(*pod, container["name"].text())))
                || ranOutOfMemory(container))
                continue;
            const std::string_view name = container["name"].text();
            Finding finding = restartFinding(cluster, *pod, container);
            finding.title = Message::tr("Pod %1 keeps crashing").arg(pod->ref().qualifiedName());
            if (const Value code = lastEnd(container)["exitCode"]; code && !name.empty()) {
                finding.detail = Message::tr("Container %1 last ended with exit code %2. The kubelet restarts it with "
                                             "pauses that grow to five minutes.")
                                     .arg(name)
                                     .arg(code.text());
            }
            finding.remedy = Message::tr("Mend what the end of the container's log complains of. Deleting the pod only "
                                         "loses that log.");
            finding.nextStep
                = Message::tr("Read `oc logs%1 %2 --previous%3`, and ask what changed before the first crash.")
                      .arg(namespaceFlag(pod->ref()))
                      .arg(pod->name())
                      .arg(name.empty() ? Message() : advisedCommand(" -c %1").arg(name));
            addCause(cluster, *pod, container, probe, finding);
            alike.add(concat(workloadOf(cluster, *pod).display(), name), std::move(finding));
            break;
        }
    }
    std::move(alike).reportTo(report);
}

} // namespace

std::vector<Rule> containerRules()
{
    const Message pods = needs(kinds::Pod);
    return {
        {"pod-image-pull-failed", Message::tr("A pod cannot pull its image"), pods, checkImagePull, Insight::Symptom},
        {"pod-crash-loop", Message::tr("A container keeps crashing"), pods, checkCrashLoop, Insight::Symptom}};
}

} // namespace gs::platform
