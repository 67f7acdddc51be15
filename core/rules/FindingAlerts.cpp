#include "core/rules/FindingAlerts.h"

namespace gs {

namespace {

void addObjectsOf(const Finding& finding, std::set<ObjectRef>& objects)
{
    objects.insert(finding.subject);
    objects.insert(finding.chain.begin(), finding.chain.end());
    objects.insert(finding.alsoAbout.begin(), finding.alsoAbout.end());
    for (const Finding& symptom : finding.explains)
        addObjectsOf(symptom, objects);
}

} // namespace

std::vector<const Alert*> alertsAbout(const Cluster& cluster, const Finding& finding)
{
    std::set<ObjectRef> objects;
    addObjectsOf(finding, objects);
    std::vector<const Alert*> found;
    for (const Alert& alert : cluster.derived<ActiveAlerts>().alerts) {
        if (!alert.subject.empty() && objects.contains(alert.subject))
            found.push_back(&alert);
    }
    return found;
}

} // namespace gs
