#include "core/analysis/machines/MachineCycles.h"
#include "core/rules/cvo/CvoRules.h"

namespace gs {

namespace {

Finding findingOn(const MachineLog& log)
{
    Finding finding{
        .certainty = Certainty::Inferred,
        .title = log.pod.name.empty()
            ? Message::tr("The machine controller's own log lines are lost")
            : Message::tr("The machine controller's own log lines are lost in Pod %1").arg(log.pod.name),
        .detail
        = Message::tr("The log has %n {check|checks} by the platform's actuator and no line from the controller. Only "
                      "the controller calls the actuator, and it always logs first. So it is reconciling "
                      "Machines, and only its logging is lost.",
                      nullptr, std::int64_t(log.existsChecks)),
        .subject = log.pod,
        .since = log.start,
        .facts
        = {{"existsChecks", std::int64_t(log.existsChecks)}, {"controllerLines", std::int64_t(log.controllerLines)}},
        .remedy
        = Message::tr("Machines are handled correctly. On AWS the cause was that klog was never initialised, fixed on "
                      "2019-01-16 by cluster-api-provider-aws pull request 141: use a later build."),
        .nextStep
        = Message::tr("Confirm that the Machines make progress: `oc get machines -n %1`").arg(machineApiNamespace),
        .role = ChainRole::Aside};
    for (const SourceRef& source : log.firstChecks)
        finding.evidence.push_back(
            {source, Message::tr("The actuator is called, with no line from the controller before it"), {}, log.pod});
    if (log.unannouncedAction)
        finding.evidence.push_back({*log.unannouncedAction,
                                    Message::tr("It acts, with no \"triggers idempotent\" line before it"),
                                    {},
                                    log.pod});
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const std::vector<MachineLog>& logs = cluster.derived<MachineCycles>().logs;
    if (logs.empty())
        return report.cannotTell();
    std::set<ObjectRef> reported;
    for (const MachineLog& log : logs) {
        if (log.controllerLines > 0)
            continue;
        const bool lost = log.existsChecks >= 2 || log.unannouncedAction;
        if (lost && log.filtered)
            report.cannotTell(Message::tr("The machine controller's log, unfiltered: %1").arg(collectMachineLog));
        else if (lost && reported.insert(log.pod).second)
            report.add(findingOn(log));
        else if (log.existsChecks == 0 && log.actuatorLines > 1)
            report.cannotTell(Message::tr("A machine controller's log in a known wording; this platform's is not."));
    }
}

} // namespace

Rule machineLoggingLostRule()
{
    return {"machine-controller-logging-lost",
            Message::tr("The machine controller reconciles Machines, but its own log lines are missing"),
            Message::tr("The log of the machine-controller container: %1").arg(collectMachineLog), check};
}

} // namespace gs
