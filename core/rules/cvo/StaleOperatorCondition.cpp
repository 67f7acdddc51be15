#include "core/analysis/Release.h"
#include "core/rules/cvo/CvoRules.h"

namespace gs {

namespace {

/// A condition type that its operator no longer writes. Nothing removes such a condition, so it keeps its last value.
/// Only known types are listed: operators may add any type, and healthy conditions can be years old.
struct RetiredType {
    std::string_view type;
    std::string_view clusterOperator; ///< Empty for all.
    std::string_view successor;
    std::string_view retiredIn;
};

constexpr std::array retiredTypes{RetiredType{"Failing", "", "Degraded", "4.1"},
                                  RetiredType{"SCANotAvailable", "insights", "SCAAvailable", "4.11"}};

bool isOrphan(const RetiredType& retired, const Object& clusterOperator)
{
    if (retired.clusterOperator.empty())
        return bool(conditionOf(clusterOperator, retired.successor));
    const std::string_view version
        = clusterOperator.status()["versions"].findItem("name", "operator")["version"].text();
    return clusterOperator.name() == retired.clusterOperator
        && (Release::parse(version) >= Release::parse(retired.retiredIn)
            || conditionOf(clusterOperator, retired.successor));
}

bool isUnhealthy(const Object& clusterOperator)
{
    return conditionOf(clusterOperator, "Available").isFalse() || conditionOf(clusterOperator, "Degraded").isTrue();
}

Finding findingOn(const Object& clusterOperator, const RetiredType& retired, const Condition& stale)
{
    Finding finding{
        .severity = Severity::Info,
        .certainty = Certainty::Inferred,
        .title = Message::tr("%1=True on ClusterOperator %2 is a harmless leftover")
                     .arg(stale.type)
                     .arg(clusterOperator.name()),
        .detail
        = Message::tr("%1 was retired in %2. An older version of the operator left it behind, and its successor "
                      "writes only %3. Nothing updates or reads it any more.")
              .arg(stale.type)
              .arg(retired.retiredIn)
              .arg(retired.successor),
        .subject = clusterOperator.ref(),
        .since = stale.since,
        .evidence = {Evidence::of(stale, clusterOperator.ref())},
        .facts = {{"condition", std::string(stale.type)},
                  {"successor", std::string(retired.successor)},
                  Fact::of("leftAt", stale.since)},
        .remedy = Message::tr("None is needed. Judge the operator by Available, Progressing and Degraded."),
        .nextStep
        = Message::tr("If a script or dashboard reads %1, have it read %2.").arg(stale.type).arg(retired.successor),
        .role = ChainRole::Aside};
    if (const Condition successor = conditionOf(clusterOperator, retired.successor)) {
        finding.evidence.push_back(Evidence::of(successor, clusterOperator.ref()));
        if (stale.since && successor.since > stale.since) {
            finding.detail = Message::joined({finding.detail,
                                              Message::tr("It last changed at %1, before %2 did at %3.")
                                                  .arg(*stale.since)
                                                  .arg(successor.type)
                                                  .arg(*successor.since)});
        }
    }
    return finding;
}

void check(const Cluster& cluster, Report& report)
{
    const Objects operators = cluster.all(kinds::ClusterOperator);
    if (operators.empty())
        return report.cannotTell();
    for (const Object* clusterOperator : operators) {
        for (const RetiredType& retired : retiredTypes) {
            const Condition stale = conditionOf(*clusterOperator, retired.type);
            if (stale.isTrue() && isOrphan(retired, *clusterOperator) && !isUnhealthy(*clusterOperator)) {
                report.add(findingOn(*clusterOperator, retired, stale));
                break;
            }
        }
    }
}

} // namespace

Rule staleOperatorConditionRule()
{
    return {"stale-operator-condition",
            Message::tr("A healthy ClusterOperator carries a bad-looking condition of a retired type"),
            Message::tr("The ClusterOperators: oc get clusteroperators -o yaml"), check};
}

} // namespace gs
