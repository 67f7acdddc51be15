#include "core/rules/olm/Olm.h"

namespace gs::olm {

namespace {

/// A large catalog takes minutes to pull and load.
constexpr Duration startTime = 10min;

void check(const Cluster& cluster, Report& report)
{
    for (const Object* catalog : collected(cluster, report, kinds::CatalogSource)) {
        const Value status = catalog->status();
        const Value state = status.at("connectionState.lastObservedState");
        const bool invalid
            = status["reason"].text() == "SpecInvalidError" || status["reason"].text() == "ConfigMapError";
        if (!invalid && state.text() != "TRANSIENT_FAILURE")
            continue;

        // The state flickers whenever the catalog's pod is replaced and carries no start time, so the pods decide.
        Finding finding{.subject = catalog->ref()};
        std::optional<Time> troubleSince = catalog->created();
        bool served = false;
        for (const Object* pod : cluster.all(kinds::Pod, catalog->ns())) {
            if (pod->label("olm.catalogSource") != catalog->name())
                continue;
            const Condition ready = conditionOf(*pod, "Ready");
            served = served || ready.isTrue();
            troubleSince = std::max(troubleSince, ready.isTrue() ? ready.since : pod->created());
            finding.suspects.push_back(pod->ref());
        }
        finding.severity = invalid ? Severity::Warning : afterGrace(cluster, troubleSince, startTime);
        finding.title = invalid ? Message::tr("Catalog %1 is not set up correctly").arg(catalog->ref().qualifiedName())
                                : Message::tr("OLM cannot connect to catalog %1").arg(catalog->ref().qualifiedName());
        finding.detail = Message::tr(
            "While any catalog that a namespace can see is unreachable, OLM installs and updates nothing there, even from other catalogs.");
        finding.evidence = {
            Evidence::of(invalid ? status["message"] : state, catalog->ref(), Message::tr("The state of the catalog"))};
        if (const Value image = catalog->spec()["image"])
            finding.facts = {{"image", image.string()}};
        if (served)
            finding.alternatives = {
                Message::tr(
                    "Its pod is ready, so the way to it is cut: look at NetworkPolicies in %1 and at the cluster's DNS.")
                    .arg(catalog->ns()),
                Message::tr(
                    "catalog-operator holds a stale connection: its log then shows the same state long after the pod became ready.")};
        finding.remedy = Message::tr(
            "Repair the catalog's pod or image, or remove the CatalogSource. On a disconnected cluster, turn the default catalogs off in the OperatorHub object.");
        if (!cluster.covers(kinds::Pod, catalog->ns()))
            finding.nextStep = Message::tr("The catalog's pod was not collected. Ask for `oc adm inspect ns/%1`.")
                                   .arg(catalog->ns());
        report.add(std::move(finding));
    }
}

} // namespace

Rule catalogUnreachableRule()
{
    return {"olm-catalog-unreachable", Message::tr("OLM cannot connect to a CatalogSource"), needs(), check};
}

} // namespace gs::olm
