#include "core/analysis/containers/Containers.h"
#include "core/analysis/relations/Mentions.h"
#include "core/analysis/relations/Relations.h"
#include "core/analysis/traffic/Addresses.h"
#include "core/analysis/traffic/ServiceFaults.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

#include <algorithm>

namespace gs::platform {

namespace {

using Fault = Address::Fault;

/// What still fails has been logged again within this time.
constexpr auto recent = 20min;

/// The pod's last logged failure to reach the host.
std::optional<Evidence> loggedFailure(const Cluster& cluster, const Address& address)
{
    static const Pattern unresolved(
        R"((?i)no such host|unknown ?host|ENOTFOUND|EAI_AGAIN|not known|resol(?:ve|ution))");
    static const Pattern unanswered(R"((?i)refused|time(?:d )?out|no route|(?:unable|failed) to connect)");
    static const Pattern word(R"([\w.-]*\w)");
    const Pattern& failure = address.fault == Fault::NoPort ? unanswered : unresolved;
    const Object& pod = *address.pod;
    const auto record = lastLogRecord(cluster, pod.ns(), pod.name(), [&](const Log& log, const LogRecord& line) {
        const std::string_view text = line.message;
        return log.pod == pod.name() && contains(text, address.host) && failure.matches(text)
            && cluster.age(line.time).value_or(0s) < recent
            && std::ranges::any_of(
                   word.findAll(text), [&](const Pattern::Match& one) { return one[0] == address.host; });
    });
    if (!record)
        return std::nullopt;
    return Evidence{record->source, Message::tr("Log"), {}, pod.ref()};
}

void nameFault(const Cluster& cluster, const Address& address, Finding& finding)
{
    const Message variable = Message::tr("Variable %1 of Pod %2")
                                 .arg(address.variable["name"].text())
                                 .arg(finding.subject.qualifiedName());
    finding.remedy = Message::tr("Correct the address in the pod's workload, or create the Service that it names.");
    if (address.fault == Fault::NoService) {
        finding.title = Message::tr("%1 names %2, which DNS cannot resolve: there is no such Service")
                            .arg(variable)
                            .arg(address.host);
        finding.suspects = {address.service};
        if (address.meant) {
            finding.detail = Message::tr("Service %1 has nearly that name.").arg(address.meant->name());
            finding.evidence.push_back(Evidence::of(*address.meant, Message::tr("What is there")));
        }
    } else if (address.fault == Fault::NoPort) {
        const Value ports = cluster.find(address.service)->spec()["ports"];
        std::vector<std::string> numbers;
        for (const Value port : ports)
            numbers.push_back(port["port"].string());
        finding.title = Message::tr("%1 names port %2, but Service %3 has only %4")
                            .arg(variable)
                            .arg(address.port.value_or(0))
                            .arg(address.service.name)
                            .arg(someOf(numbers));
        finding.evidence.push_back(Evidence::of(ports, address.service, Message::tr("What is there")));
        finding.remedy = Message::tr("Use the Service's own port in the address, not that of its pods.");
    } else {
        finding.title = Message::tr("%1 names Service %2, which its DNS policy cannot resolve")
                            .arg(variable)
                            .arg(address.service.name);
        finding.evidence.push_back(
            Evidence::of(address.pod->spec()["dnsPolicy"], finding.subject, Message::tr("Its DNS policy")));
        finding.remedy
            = Message::tr("Set dnsPolicy to ClusterFirst or, on the host's network, to ClusterFirstWithHostNet.");
    }
}

void check(const Cluster& cluster, Report& report)
{
    if (collected(cluster, report, kinds::Service).empty() || collected(cluster, report, kinds::Pod).empty())
        return;
    std::set<std::pair<std::string_view, std::string_view>> unserved;
    for (const auto& [workload, pod] : cluster.derived<ServiceFaults>().unserved())
        unserved.emplace(workload.ns, workload.name);
    AlikeFindings alike;
    std::set<const Object*> reported;
    for (const Address& address : cluster.derived<Addresses>().all()) {
        const Object& pod = *address.pod;
        if (address.fault == Fault::None || reported.contains(&pod))
            continue;
        const auto logged = loggedFailure(cluster, address);
        // Manifests often name the Services of features that were not installed.
        if (address.fault == Fault::NoService && !address.meant && !logged
            && !unserved.contains({address.service.ns, address.service.name}))
            continue;
        reported.insert(&pod);
        const bool suffers = logged || std::ranges::any_of(containerStatuses(pod), hasFailed) || isPicked(cluster, pod);
        Finding finding{
            .severity = suffers ? afterGrace(cluster, std::nullopt, 0min) : Severity::Info,
            .certainty = Certainty::Inferred,
            .subject = pod.ref(),
            .evidence = {Evidence::of(address.value, pod.ref(), Message::tr("The address"))},
            .facts
            = {{"variable", address.variable["name"].string()}, {"host", address.host}, Fact::of("port", address.port)},
            .role = suffers ? ChainRole::Link : ChainRole::Aside};
        nameFault(cluster, address, finding);
        if (logged)
            finding.evidence.push_back(*logged);
        explainSymptomsOf(finding, pod.ref());
        alike.add(concat(address.service.display(), ":", std::to_string(address.port.value_or(0))), std::move(finding));
    }
    std::move(alike).reportTo(report);
}

} // namespace

Rule addressRule()
{
    return {"pod-address-unreachable", Message::tr("An address in a pod's variable names no Service or port"),
            needs(kinds::Service), check, Insight::Computed};
}

} // namespace gs::platform
