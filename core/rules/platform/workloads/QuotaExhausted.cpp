// A refused Service or claim leaves no event: only whoever applied it saw the answer. What shows is that it is missing.

#include "core/analysis/containers/PastEvents.h"
#include "core/analysis/traffic/Addresses.h"
#include "core/analysis/traffic/ServiceFaults.h"
#include "core/rules/platform/workloads/LivePods.h"
#include "core/rules/platform/workloads/WorkloadRules.h"

#include <algorithm>

namespace gs::platform {

namespace {

using Findings = std::map<ObjectRef, Finding>;

void add(Findings& findings, const QuotaLine& line, const ObjectRef& missing, Finding finding)
{
    finding.certainty = Certainty::Inferred;
    finding.subject = line.quota->ref();
    finding.detail
        = Message::tr("The API server tells only the client that it refuses an object, and nothing tries again.");
    finding.remedy = Message::tr("Raise the ResourceQuota or free some of it, then apply the missing object again.");
    finding.nextStep = Message::tr("Ask for the output of the command or pipeline that applied it.");
    finding.chain.push_back(finding.subject);
    addQuotaLine(finding, line);
    const std::vector<Account> accounts = std::exchange(finding.accountsFor, {});
    Finding& kept = findings.try_emplace(line.quota->ref(), std::move(finding)).first->second;
    kept.alsoAbout.push_back(missing);
    kept.accountsFor.insert(kept.accountsFor.end(), accounts.begin(), accounts.end());
}

void findMissingServices(const Cluster& cluster, Findings& findings)
{
    for (const auto& [workload, pod] : cluster.derived<ServiceFaults>().unserved()) {
        const auto service = ObjectRef::of(kinds::Service, workload.ns, workload.name);
        if (!cluster.listed(kinds::Service, workload.ns) || cluster.find(service))
            continue;
        const Address* address = cluster.derived<Addresses>().naming(service);
        for (const QuotaLine& line : quotaLines(cluster, workload.ns, {"services", "count/services"})) {
            // Many workloads need no Service.
            if (line.left() > 0 || (!address && !isPicked(cluster, *line.quota)))
                continue;
            add(findings, line, service,
                {.title = Message::tr("%1 has no Service, and ResourceQuota %2 allows no more than the %3 that exist")
                              .arg(workload.display())
                              .arg(line.quota->name())
                              .arg(line.used.text()),
                 .evidence = {address ? Evidence::of(address->value, address->pod->ref(), Message::tr("What needs it"))
                                      : Evidence::of(*pod, Message::tr("No Service selects this pod"))},
                 .chain = {workload}});
        }
    }
}

/// The size of a claim that does not exist is not known. A volume that waits for it tells, or how full the quota is.
bool isTight(const QuotaLine& line, std::optional<double> smallestFreeVolume)
{
    constexpr double share = 5;
    if (line.resource() != "requests.storage")
        return line.left() == 0;
    return line.left() <= parseAmount(line.hard.text()).value_or(0) / share || smallestFreeVolume > line.left();
}

void findMissingClaims(const Cluster& cluster, Report& report, Findings& findings)
{
    std::optional<double> smallest;
    for (const Object* volume : cluster.all(kinds::PersistentVolume)) {
        const auto size = parseAmount(volume->spec().at("capacity.storage").text());
        if (size && volume->status()["phase"].text() == "Available" && (!smallest || size < smallest))
            smallest = size;
    }
    for (const Object* pod : livePods(cluster, report)) {
        if (pod->status()["phase"].text() != "Pending")
            continue;
        for (const Value volume : pod->spec()["volumes"]) {
            const Value name = volume.at("persistentVolumeClaim.claimName");
            const auto claim = ObjectRef::of(kinds::PersistentVolumeClaim, pod->ns(), name.text());
            const std::string absent = concat("persistentvolumeclaim \"", claim.name, "\" not found");
            if (!name || cluster.find(claim)
                || !(cluster.listed(claim.type(), claim.ns)
                     || contains(conditionOf(*pod, "PodScheduled").message, absent)
                     || latestWarning(cluster, pod->ref(), {"FailedScheduling"}, absent)))
                continue;
            for (const QuotaLine& line :
                 quotaLines(cluster, claim.ns,
                            {"requests.storage", "persistentvolumeclaims", "count/persistentvolumeclaims"})) {
                if (!isTight(line, smallest))
                    continue;
                add(findings, line, claim,
                    {.title = Message::tr("Claim %1 does not exist, and ResourceQuota %2 has only %3 of %4 left for it")
                                  .arg(claim.qualifiedName())
                                  .arg(line.quota->name())
                                  .arg(amountOf(line, line.left()))
                                  .arg(line.resource()),
                     .evidence = {Evidence::of(name, pod->ref(), Message::tr("What needs it"))},
                     .chain = {pod->ref(), claim},
                     .accountsFor = {{"pod-unschedulable", pod->ref()}}});
            }
        }
    }
}

void check(const Cluster& cluster, Report& report)
{
    if (collected(cluster, report, kinds::ResourceQuota).empty())
        return;
    Findings findings;
    findMissingServices(cluster, findings);
    findMissingClaims(cluster, report, findings);
    for (auto& [quota, finding] : findings)
        report.add(std::move(finding));
}

} // namespace

Rule quotaExhaustedRule()
{
    return {"quota-exhausted", Message::tr("A full quota keeps out a Service or claim that is needed"),
            needs(kinds::ResourceQuota), check, Insight::Computed};
}

} // namespace gs::platform
