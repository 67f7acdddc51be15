#include "core/analysis/install/Bootstraps.h"
#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/rules/install/InstallRules.h"
#include "core/rules/platform/Platform.h"

namespace gs {

namespace {

void check(const Cluster& cluster, Report& report)
{
    std::set<ObjectRef> reported;
    for (const Host& host : cluster.derived<Hosts>().all) {
        const Bootstrap* bootstrap = cluster.derived<Bootstraps>().of(host);
        if (bootstrap && bootstrap->stage == BootstrapStage::Complete)
            continue;
        Finding finding{.severity = Severity::Error, .subject = host.node};
        std::vector<std::string> units;
        for (const FailedUnits::Unit& unit : host.failedUnits) {
            if (isVitalUnit(unit.name)) {
                units.push_back(unit.name);
                finding.evidence.push_back({unit.source, Message::tr("Status"), {}, host.node});
            }
        }
        if (units.empty() || !reported.insert(host.node).second)
            continue;
        finding.title = (host.node.name.empty()
                             ? Message::tr("%1 has failed on a host").arg(join(units, ", "))
                             : Message::tr("%1 has failed on host %2").arg(join(units, ", ")).arg(host.node.name));
        finding.detail = Message::tr("A node cannot run pods or take its configuration without it.");
        if (const Object* node = cluster.find(host.node); node && conditionOf(*node, "Ready").isTrue()) {
            finding.severity = Severity::Info;
            finding.role = ChainRole::Aside;
            finding.detail = Message::tr("Its Node is ready, so the two may have been collected at different times.");
        }
        finding.remedy = Message::tr("Mend what the unit's last lines name, and then restart it.");
        finding.nextStep = Message::tr("Read the end of its journal: `journalctl -b -u %1`").arg(units.front());
        finding.facts = {{"units", std::move(units)}};
        if (bootstrap)
            finding.accountsFor.push_back({std::string(bootstrapIncompleteId)});
        finding.accountsFor.push_back({"node-not-ready", host.node});
        report.add(std::move(finding));
    }
}

} // namespace

bool isVitalUnit(std::string_view unit)
{
    static const Pattern vital(
        R"(^(?:kubelet|crio|NetworkManager|openvswitch|ovs-vswitchd|ovsdb-server|ovs-configuration|nodeip-configuration)"
        R"(|node-valid-hostname|machine-config-daemon-(?:firstboot|pull|host)|pivot)$)");
    return vital.matches(unit);
}

Rule hostUnitFailedRule()
{
    return {hostUnitFailedId, Message::tr("A unit that a node needs has failed on a host"),
            Message::tr("A sosreport of the node, or the log bundle of `openshift-install gather bootstrap`"), check,
            Insight::Symptom};
}

} // namespace gs
