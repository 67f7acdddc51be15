// Containers that cannot start or keep ending.

#include "core/analysis/relations/LastWords.h"
#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Relations.h"
#include "core/base/AdvisedCommand.h"
#include "core/rules/platform/workloads/LivePods.h"

namespace gs::platform {

namespace {

constexpr int settlingRestarts = 3;
/// The back-off doubles from 10 s, so this is the third failure in a row.
constexpr auto establishedBackOff = 40s;
constexpr auto recentKill = 24h;

Finding pullFailure(const Cluster& cluster, const Object& pod, Value container)
{
    const Value waiting = container.at("state.waiting");
    const std::string_view image = container["image"].text();
    Finding finding{.subject = pod.ref(), .since = unreadySince(pod)};
    finding.evidence = {Evidence::of(waiting["message"] ? waiting["message"] : waiting["reason"], pod.ref(),
                                     Message::verbatim(waiting["reason"].text()))};
    addLatestWarning(cluster, finding, {"Failed"}, "Failed to pull image");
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

Value lastEnd(Value container)
{
    const Value now = container.at("state.terminated");
    return now ? now : container.at("lastState.terminated");
}

bool ranOutOfMemory(Value container)
{
    return lastEnd(container)["reason"].text() == "OOMKilled";
}

/// After a reboot or during an install, containers fail a few times until what they need is up.
bool isSettling(const Cluster& cluster, Value container)
{
    static const Pattern backOff(R"([Bb]ack-off (\S+) restarting)");
    const auto match = backOff.find(container.at("state.waiting.message").text());
    const auto wait = match ? parseGoDuration((*match)[1]) : std::nullopt;
    return container["restartCount"].integer().value_or(settlingRestarts) < settlingRestarts
        || (wait && *wait < establishedBackOff) || isEarlyInInstall(cluster);
}

Finding restartFinding(const Cluster& cluster, const Object& pod, Value container)
{
    Finding finding{.severity = isSettling(cluster, container) ? Severity::Info : Severity::Warning,
                    .subject = pod.ref()};
    const Value ended = lastEnd(container);
    // A pod that is ready for a moment in each run does not show when the failures began.
    if (const Condition ready = conditionOf(pod, "Ready"); ready.isFalse() && ready.since < ended["startedAt"].time())
        finding.since = ready.since;
    finding.evidence = {Evidence::of(container.at("state.waiting.reason"), pod.ref(), Message::tr("State")),
                        Evidence::of(ended["reason"], pod.ref(), Message::tr("Why it last ended")),
                        Evidence::of(container["restartCount"], pod.ref(), Message::tr("Restarts"))};
    finding.facts = {{"container", container["name"].string()},
                     Fact::of("restarts", container["restartCount"].integer()),
                     Fact::of("exitCode", ended["exitCode"].integer())};
    return finding;
}

void addLastWords(const Cluster& cluster, const Object& pod, Value container, Finding& finding)
{
    const auto words = lastWordsOf(cluster, pod, container);
    if (!words)
        return;
    finding.evidence.push_back({words->source,
                                words->isError ? Message::tr("Its last logged error") : Message::tr("Its last output"),
                                {},
                                pod.ref()});
    finding.detail = Message::joined({finding.detail, Message::tr("It ended with: %1").arg(excerpt(words->text))});
}

void checkCrashLoop(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        for (const Value container : containerStatuses(*pod)) {
            if (!isCrashLooping(cluster, container) || ranOutOfMemory(container))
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
            addLastWords(cluster, *pod, container, finding);
            addLatestWarning(cluster, finding, {"Unhealthy"}, "Liveness");
            finding.remedy = Message::tr("Mend what the end of the container's log complains of. Deleting the pod only "
                                         "loses that log.");
            finding.nextStep
                = Message::tr("Read `oc logs%1 %2 --previous%3`, and ask what changed before the first crash.")
                      .arg(namespaceFlag(pod->ref()))
                      .arg(pod->name())
                      .arg(name.empty() ? Message() : advisedCommand(" -c %1").arg(name));
            alike.add(concat(workloadOf(cluster, *pod).display(), name), std::move(finding));
            break;
        }
    }
    std::move(alike).reportTo(report);
}

Value specOf(const Object& pod, std::string_view container)
{
    const Value main = pod.spec()["containers"].findItem("name", container);
    return main ? main : pod.spec()["initContainers"].findItem("name", container);
}

Message killInWords(const Object& pod, std::string_view container, Value limit)
{
    if (container.empty())
        return Message::tr("The kernel killed a container. The input does not show its memory limit.");
    if (limit)
        return Message::tr("The kernel killed container %1 at its limit of %2.").arg(container).arg(limit.text());
    const bool shown = !pod.latest().partial && specOf(pod, container);
    return (shown ? Message::tr(
                        "The kernel killed container %1. It shows no limit, so the node itself may have run short.")
                  : Message::tr("The kernel killed container %1. The input does not show its memory limit."))
        .arg(container);
}

void checkOutOfMemory(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        for (const Value container : containerStatuses(*pod)) {
            if (!ranOutOfMemory(container))
                continue;
            const auto killed = lastEnd(container)["finishedAt"].time();
            const bool ongoing = isCrashLooping(cluster, container) || container.at("state.terminated");
            if (!ongoing && outlasted(cluster, killed, recentKill))
                continue;
            const std::string_view name = container["name"].text();
            Finding finding = restartFinding(cluster, *pod, container);
            finding.severity = ongoing ? Severity::Warning : Severity::Info;
            finding.role = ongoing ? ChainRole::Link : ChainRole::Aside;
            finding.since = ongoing ? finding.since : killed;
            finding.title = (ongoing ? Message::tr("Pod %1 keeps running out of memory")
                                     : Message::tr("Pod %1 ran out of memory and has been restarted"))
                                .arg(pod->ref().qualifiedName());
            const Value limit = specOf(*pod, name).at("resources.limits.memory");
            finding.evidence.push_back(Evidence::of(limit, pod->ref(), Message::tr("Its limit")));
            finding.detail = killInWords(*pod, name, limit);
            finding.remedy = Message::tr("Raise the memory limit where it is set (for an OLM operator, in the "
                                         "Subscription's spec.config), or free memory on the node.");
            finding.nextStep = Message::tr("Ask for a graph of the container's memory use: a steady climb is a leak, a "
                                           "peak at the start is a limit that is too low.");
            alike.add(concat(workloadOf(cluster, *pod).display(), name, ongoing ? "" : " over"), std::move(finding));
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
        {"pod-crash-loop", Message::tr("A container keeps crashing"), pods, checkCrashLoop, Insight::Symptom},
        {"pod-out-of-memory", Message::tr("A container is killed for lack of memory"), pods, checkOutOfMemory}};
}

} // namespace gs::platform
