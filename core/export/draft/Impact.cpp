#include "core/base/Text.h"
#include "core/export/draft/CaseReport.h"
#include "core/model/Kinds.h"

namespace gs {

namespace {

void addAffected(const Finding& finding, std::set<ObjectRef>& affected)
{
    affected.insert(finding.subject);
    affected.insert(finding.chain.begin(), finding.chain.end());
    for (const Finding& symptom : finding.explains)
        addAffected(symptom, affected);
}

} // namespace

std::string impactOf(const Finding& finding, const ClusterSummary& cluster)
{
    constexpr std::size_t mostNamed = 3;
    if (finding.severity == Severity::Info)
        return {};
    std::set<ObjectRef> affected;
    addAffected(finding, affected);
    const auto affects = [&](Kind kind) { return std::ranges::count(affected, kind, &ObjectRef::type) > 0; };
    // An update and an installation wait for every operator and pool.
    const bool holdsUp = finding.severity == Severity::Error
        && (affects(kinds::ClusterVersion) || affects(kinds::ClusterOperator) || affects(kinds::MachineConfigPool));
    if (holdsUp && cluster.state == UpdateState::Installing)
        return "The installation is blocked";
    if (holdsUp
        && (cluster.state == UpdateState::Updating || (cluster.nodesUpdating && affects(kinds::MachineConfigPool))))
        return cluster.version.empty() ? "The update is blocked"
                                       : concat("The update to ", cluster.version, " is blocked");

    std::vector<std::string> operators;
    for (const ObjectRef& ref : affected) {
        if (ref.is(kinds::ClusterOperator) && ref != finding.subject)
            operators.push_back(ref.name);
    }
    if (operators.size() > mostNamed)
        return concat(std::to_string(operators.size()), " cluster operators are affected");
    if (operators.size() > 1)
        return concat("The cluster operators ", join(operators, ", "), " are affected");
    return operators.empty() ? "" : concat("The cluster operator ", operators[0], " is affected");
}

} // namespace gs
