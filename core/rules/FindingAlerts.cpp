#include "core/rules/FindingAlerts.h"

#include "core/knowledge/Knowledge.h"
#include "core/model/Snapshot.h"
#include "core/rules/Diagnosis.h"

#include <algorithm>

namespace gs {

namespace {

/// What ties alerts to a finding and to those folded under it.
class AlertTies {
public:
    AlertTies(const Cluster& cluster, const Finding& finding) { add(*cluster.snapshot().knowledge(), finding); }

    bool holdFor(const Alert& alert) const
    {
        if (!alert.subject.empty() && m_objects.contains(alert.subject))
            return true;
        const auto [first, last] = m_named.equal_range(alert.name);
        // What is wrong with one node does not explain the same alert on another.
        return std::any_of(first, last, [&](const auto& named) {
            return named.second.name.empty() || named.second.kind != alert.subject.kind;
        });
    }

private:
    void add(const Knowledge& knowledge, const Finding& finding)
    {
        m_objects.insert(finding.subject);
        m_objects.insert(finding.chain.begin(), finding.chain.end());
        m_objects.insert(finding.alsoAbout.begin(), finding.alsoAbout.end());
        if (const Signature* signature = knowledge.find(finding.signature)) {
            for (const std::string& name : signature->alerts)
                m_named.emplace(name, finding.subject);
        }
        for (const Finding& symptom : finding.explains)
            add(knowledge, symptom);
    }

    std::set<ObjectRef> m_objects;
    std::multimap<std::string_view, ObjectRef> m_named; // a signature's alerts, with its finding's subject
};

} // namespace

std::vector<const Alert*> alertsAbout(const Cluster& cluster, const Finding& finding)
{
    const AlertTies ties(cluster, finding);
    std::vector<const Alert*> found;
    for (const Alert& alert : cluster.derived<ActiveAlerts>().alerts) {
        if (ties.holdFor(alert))
            found.push_back(&alert);
    }
    return found;
}

const Finding* findingBehind(const Cluster& cluster, const Alert& alert)
{
    const auto& findings = cluster.derived<Diagnosis>().findings;
    const auto found = std::ranges::find_if(
        findings, [&](const Finding& finding) { return AlertTies(cluster, finding).holdFor(alert); });
    return found == findings.end() ? nullptr : &*found;
}

} // namespace gs
