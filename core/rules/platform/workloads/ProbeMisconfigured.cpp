#include "core/analysis/containers/Probes.h"
#include "core/analysis/relations/Relations.h"
#include "core/rules/platform/workloads/LivePods.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

namespace gs::platform {

namespace {

Message probeInWords(ProbeKind kind, const Object& pod)
{
    return (kind == ProbeKind::Startup        ? Message::tr("The startup probe of Pod %1")
                : kind == ProbeKind::Liveness ? Message::tr("The liveness probe of Pod %1")
                                              : Message::tr("The readiness probe of Pod %1"))
        .arg(pod.ref().qualifiedName());
}

/// Returns the name of the problem, for the facts.
std::string_view nameCause(Finding& finding, const Object& pod, const ProbeFailure& failure)
{
    const Message probe = probeInWords(failure.kind, pod);
    const std::string_view port = probedPort(failure.container, failure.probe);
    if (failure.cause == ProbeCause::Port) {
        finding.title = parseInteger(port)
            ? Message::tr("%1 asks port %2, but the container's is %3")
                  .arg(probe)
                  .arg(port)
                  .arg(portsInWords(failure.container))
            : Message::tr("%1 asks a port named %2, which the container does not have").arg(probe).arg(port);
        finding.remedy = Message::tr("Point the probe at the port on which the container listens.");
        finding.evidence.push_back(
            Evidence::of(failure.container["ports"], pod.ref(), Message::tr("The container's ports")));
        return "port";
    }
    if (failure.cause == ProbeCause::Protocol) {
        finding.title = Message::tr("%1 speaks %2 to port %3, which answers in another protocol")
                            .arg(probe)
                            .arg(failure.protocol())
                            .arg(port);
        finding.remedy
            = Message::tr("Give the probe the protocol of that port: HTTP, HTTPS or gRPC. A TCP probe works with any.");
        return "protocol";
    }
    if (failure.cause == ProbeCause::Path) {
        finding.title = Message::tr("%1 asks for %2, which the container does not serve to it")
                            .arg(probe)
                            .arg(failure.probe.at("httpGet.path") ? failure.probe.at("httpGet.path").text() : "/");
        finding.remedy = Message::tr("Give the probe a path that exists and needs no login.");
        return "path";
    }
    finding.title = Message::tr("%1 gives the container only %2 to start, and kills it before it listens")
                        .arg(probe)
                        .arg(std::max<Duration>(failure.allowance(), 1s));
    finding.remedy = Message::tr(
        "Add a startup probe that outlasts the slowest start, or raise the probe's delay and failure threshold.");
    finding.nextStep
        = Message::tr("Ask how long the container takes to start, and whether its log shows it waiting for something.");
    return "timing";
}

void check(const Cluster& cluster, Report& report)
{
    AlikeFindings alike;
    for (const Object* pod : livePods(cluster, report)) {
        for (const Value status : containerStatuses(*pod)) {
            const auto failure = probeFailureOf(cluster, *pod, status);
            if (!failure || failure->cause == ProbeCause::Unknown)
                continue;
            const std::string_view name = status["name"].text();
            Finding finding{.severity = afterGrace(cluster, std::nullopt, 0min),
                            .certainty = Certainty::Inferred,
                            .detail
                            = (failure->kind == ProbeKind::Readiness
                                   ? Message::tr("Container %1 never becomes ready, so the pod gets no traffic.")
                                   : Message::tr("The kubelet restarts container %1 each time, however well it is."))
                                  .arg(name),
                            .subject = pod->ref(),
                            .since = failure->event ? failure->event->first : std::nullopt,
                            .evidence = {Evidence::of(failure->probe, pod->ref(), Message::tr("The probe"))}};
            const std::string_view problem = nameCause(finding, *pod, *failure);
            finding.facts = {{"container", std::string(name)},
                             {"probe", std::string(failure->probe.key())},
                             {"problem", std::string(problem)}};
            addEvent(finding, failure->event);
            addEvent(finding, failure->kill);
            explainSymptomsOf(finding, pod->ref());
            alike.add(concat(workloadOf(cluster, *pod).display(), name, problem), std::move(finding));
            break;
        }
    }
    std::move(alike).reportTo(report);
}

} // namespace

Rule probeRule()
{
    return {"pod-probe-misconfigured", Message::tr("A probe has the wrong port, protocol, path or timing"),
            needs(kinds::Pod), check, Insight::Computed};
}

} // namespace gs::platform
