#include "core/analysis/admission/References.h"
#include "core/analysis/relations/Relations.h"
#include "core/rules/platform/workloads/LivePods.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

#include <algorithm>

namespace gs::platform {

namespace {

constexpr auto creationGrace = 10min;
constexpr auto configurationGrace = 2min;

void blameReference(const Cluster& cluster, Finding& finding, const MissingReference& missing)
{
    const ObjectRef& object = missing.object;
    finding.insight = Insight::Computed;
    finding.title = missing.key.empty() ? Message::tr("Pod %1 cannot start: %2 %3 does not exist")
                                              .arg(finding.subject.qualifiedName())
                                              .arg(object.kind)
                                              .arg(object.name)
                                        : Message::tr("Pod %1 cannot start: %2 %3 has no key %4")
                                              .arg(finding.subject.qualifiedName())
                                              .arg(object.kind)
                                              .arg(object.name)
                                              .arg(missing.key);
    finding.alternatives.clear();
    finding.remedy = Message::tr(
        "Create it in the pod's namespace, or correct the name in the pod's workload. The kubelet retries by itself.");
    finding.facts
        = {{"missing", object.display()}, {"key", missing.key.empty() ? Fact::Figure() : std::string(missing.key)}};
    finding.evidence.push_back(Evidence::of(missing.reference, finding.subject, Message::tr("What needs it")));
    // Not its data, which may be secret.
    if (const Object* holder = cluster.find(object))
        finding.evidence.push_back(Evidence::of(*holder, Message::tr("What lacks the key")));
}

void check(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        const std::vector<Value> containers = containerStatuses(*pod);
        // Before the sandbox exists, a pod's first init container says PodInitializing rather than ContainerCreating.
        const auto stuck = std::ranges::find_if(containers, [&](const Value& container) {
            const std::string_view reason = container.at("state.waiting.reason").text();
            return containsAny(reason, {"ContainerCreating", "CreateContainer", "RunContainerError"})
                || (reason == "PodInitializing" && &container == &containers.front());
        });
        if (stuck == containers.end())
            continue;
        const Value waiting = stuck->at("state.waiting");
        const auto missing = missingReferenceOf(cluster, *pod);
        const bool refused = missing || waiting["reason"].text().ends_with("Error");
        const auto since = unreadySince(*pod);
        if ((!since && !refused)
            || afterGrace(cluster, since, refused ? configurationGrace : creationGrace) == Severity::Info)
            continue;
        Finding finding{.title = Message::tr("Pod %1 cannot start its containers").arg(pod->ref().qualifiedName()),
                        .subject = pod->ref(),
                        .since = since,
                        .evidence = {Evidence::of(waiting, pod->ref(), Message::verbatim(waiting["reason"].text()))}};
        const std::string_view event = addLatestWarning(
            cluster, finding, {"FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox", "NetworkNotReady"},
            missing ? missing->complaint.text() : "");
        if (const std::string_view why = waiting["message"] ? waiting["message"].text() : event; !why.empty()) {
            finding.detail = Message::tr("The kubelet says: %1").arg(excerpt(why));
        } else {
            finding.alternatives
                = {Message::tr("A volume, Secret or ConfigMap is missing: a FailedMount event names it."),
                   Message::tr("The pod gets no network: there is a FailedCreatePodSandBox event."),
                   Message::tr("A large image is still being pulled: the last event is Pulling.")};
        }
        finding.remedy = Message::tr("Supply the volume, Secret, ConfigMap or network that the kubelet is waiting for. "
                                     "It retries by itself.");
        finding.nextStep = describeCommand(*pod);
        if (missing)
            blameReference(cluster, finding, *missing);
        alike.add(missing ? concat(missing->object.display(), " ", missing->key) : workloadOf(cluster, *pod).display(),
                  std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

Rule cannotStartRule()
{
    return {"pod-cannot-start", Message::tr("A pod's containers cannot be created"), needs(kinds::Pod), check,
            Insight::Symptom};
}

} // namespace gs::platform
