#include "core/analysis/update/UpdateRefusal.h"
#include "core/rules/olm/Olm.h"

namespace gs::olm {

namespace {

void check(const Cluster& cluster, Report& report)
{
    static const Pattern incompatible(
        R"(([\w.-]+)/([\w.+-]+) is incompatible with OpenShift minor versions greater than (\d+\.\d+))"
        R"(|maximum supported OCP version for ([\w.-]+)/([\w.+-]+) is (\d+\.\d+))"
        R"re(|for ClusterExtension "([\w.-]+)")re");
    for (const Object* olm : platform::collected(cluster, report, kinds::ClusterOperator)) {
        const Condition upgradeable = conditionOf(*olm, "Upgradeable");
        if (!upgradeable.isFalse() || !contains(upgradeable.reason, "IncompatibleOperatorsInstalled"))
            continue;
        Finding finding{
            .subject = olm->ref(), .since = upgradeable.since, .evidence = {Evidence::of(upgradeable, olm->ref())}};
        std::vector<std::string> operators;
        for (const Pattern::Match& m : incompatible.findAll(upgradeable.message)) {
            const auto blocker = m[7].empty()
                ? ObjectRef::of(kinds::ClusterServiceVersion, concat(m[1], m[4]), concat(m[2], m[5]))
                : ObjectRef::of(kinds::ClusterExtension, "", m[7]);
            operators.push_back(blocker.qualifiedName());
            if (finding.chain.empty())
                finding.chain = {olm->ref(), blocker};
        }
        const Message which = operators.empty() ? Message::tr("an installed operator") : platform::someOf(operators);
        const bool inTheWay = refusalOf(cluster).isOverUpgradeable();
        finding.severity = inTheWay ? Severity::Warning : Severity::Info;
        finding.role = inTheWay ? ChainRole::Link : ChainRole::Aside;
        finding.title = inTheWay ? Message::tr("The requested cluster update is blocked by %1").arg(which)
                                 : Message::tr("The next minor cluster update will be blocked by %1").arg(which);
        finding.detail = Message::joined(
            {Message::tr(
                 "The bundle declares the newest OpenShift release that it supports. Patch updates are not affected."),
             Message::tr("OLM says: \"%1\".").arg(excerpt(upgradeable.message, 500))},
            "\n");
        finding.facts = {{"operators", operators}};
        finding.remedy
            = Message::tr("Update that operator to a version which supports the next OpenShift release, or remove it.");
        report.add(std::move(finding));
    }
}

} // namespace

Rule blockedUpdateRule()
{
    return {"olm-blocks-cluster-update",
            Message::tr("An installed operator does not support the next OpenShift release"),
            platform::needs(kinds::ClusterOperator), check};
}

} // namespace gs::olm
