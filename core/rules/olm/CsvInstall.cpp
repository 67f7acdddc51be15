#include "core/rules/olm/Olm.h"

namespace gs::olm {

namespace {

/// The message that says so. OLM keeps trying, so a capture may find it only as the last failure in the history.
Value selectorFailure(const Object& csv)
{
    Value message;
    for (const Value entry : csv.status()["conditions"]) {
        if (const std::string_view phase = entry["phase"].text();
            phase == "Failed" || phase == "Succeeded" || phase == "Installing")
            message = entry["message"];
    }
    if (const std::string_view phase = csv.status()["phase"].text(); phase == "Failed" || phase == "Installing")
        message = csv.status()["message"];
    return contains(message.text(), "spec.selector") && contains(message.text(), "field is immutable") ? message
                                                                                                       : Value();
}

/// The stations of the lap that a CSV goes round while its pods do not become ready.
bool waitsForItsPods(const Object& csv)
{
    const std::string_view reason = csv.status()["reason"].text();
    const std::string_view phase = csv.status()["phase"].text();
    return phase == "Installing" || phase == "InstallReady" || reason == "InstallCheckFailed"
        || reason == "ComponentUnhealthy" || reason == "NeedsReinstall" || reason.starts_with("APIService");
}

void checkSelector(const Cluster& cluster, Report& report)
{
    for (const Object* csv : troubledCsvs(cluster, report)) {
        const Value failure = selectorFailure(*csv);
        if (!failure)
            continue;
        const auto deployment
            = ObjectRef::of(kinds::Deployment, csv->ns(), before(after(failure.text(), "Deployment.apps \""), "\""));
        Finding finding = aboutCsv(*csv);
        finding.evidence = {Evidence::of(failure, csv->ref())};
        finding.title = Message::tr("Operator %1 cannot be installed because it changes the selector of %2")
                            .arg(csv->ref().qualifiedName())
                            .arg(deployment.display());
        finding.detail = Message::tr(
            "A Deployment's selector cannot be changed, and the new bundle uses another selector under the same name. The old version keeps running.");
        finding.chain = {csv->ref(), deployment};
        finding.remedy = Message::tr(
            "Delete that Deployment; OLM creates it again from the new bundle. The operator stops for that time.");
        report.add(std::move(finding));
    }
}

void checkUnhealthy(const Cluster& cluster, Report& report)
{
    for (const Object* csv : troubledCsvs(cluster, report)) {
        if (!waitsForItsPods(*csv) || selectorFailure(*csv))
            continue;
        const std::string_view message = csv->status()["message"].text();
        Finding finding = aboutCsv(*csv);
        finding.severity
            = csv->status()["reason"].text() == "InstallCheckFailed" && !platform::isEarlyInInstall(cluster)
            ? Severity::Warning
            : afterGrace(cluster, finding.since, installTime);
        finding.title = finding.severity == Severity::Info
            ? Message::tr("Operator %1 is still waiting for its pods").arg(csv->ref().qualifiedName())
            : Message::tr("Operator %1 does not become healthy").arg(csv->ref().qualifiedName());
        std::vector<Message> detail{message.empty() ? Message()
                                                    : Message::tr("OLM says: \"%1\".").arg(excerpt(message))};
        if (const auto age = cluster.age(finding.since); age && finding.severity == Severity::Info)
            detail.push_back(Message::tr("That has lasted %1, and OLM allows five minutes.").arg(*age));
        for (const Value service :
             contains(message, "apiServices") ? csv->spec().at("apiservicedefinitions.owned") : Value())
            finding.suspects.push_back(
                ObjectRef::of(kinds::APIService, "", concat(service["version"].text(), ".", service["group"].text())));
        for (const Value deployment : csv->spec().at("install.spec.deployments"))
            finding.suspects.push_back(ObjectRef::of(kinds::Deployment, csv->ns(), deployment["name"].text()));
        if (!cluster.covers(kinds::Pod, csv->ns())) {
            detail.push_back(
                Message::tr("The pods of its namespace were not collected, so the data does not show why."));
            finding.nextStep = Message::tr("The pods were not collected. Ask for `oc adm inspect ns/%1`.")
                                   .arg(csv->ns().empty() ? "NAMESPACE" : csv->ns());
        }
        finding.detail = Message::joined(detail, "\n");
        finding.remedy = Message::tr(
            "Mend what keeps the operator's pod from being ready. Changes such as a higher memory limit go into the Subscription's spec.config, since OLM reverts edits to the Deployment.");
        report.add(std::move(finding));
    }
}

void checkOther(const Cluster& cluster, Report& report)
{
    static const std::set<std::string_view> explainedElsewhere{"RequirementsNotMet", "NoOperatorGroup",
                                                               "TooManyOperatorGroups", "UnsupportedOperatorGroup",
                                                               "InterOperatorGroupOwnerConflict"};
    for (const Object* csv : troubledCsvs(cluster, report)) {
        const std::string_view reason = csv->status()["reason"].text();
        if (explainedElsewhere.contains(reason) || waitsForItsPods(*csv) || selectorFailure(*csv))
            continue;
        const bool heldBack = reason == "OperatorConditionNotUpgradeable";
        const bool failed = csv->status()["phase"].text() == "Failed";
        if (!failed && !platform::outlasted(cluster, aboutCsv(*csv).since, installTime))
            continue;
        Finding finding = aboutCsv(*csv);
        finding.severity = heldBack              ? Severity::Info
            : reason == "InstallComponentFailed" ? afterGrace(cluster, finding.since, 1min)
                                                 : Severity::Warning;
        finding.title = heldBack ? Message::tr("The update to operator %1 is held back by the running version")
                                       .arg(csv->ref().qualifiedName())
            : failed ? Message::tr("Operator %1 has failed").arg(csv->ref().qualifiedName())
                     : Message::tr("Operator %1 is pending").arg(csv->ref().qualifiedName());
        if (const std::string_view message = csv->status()["message"].text(); !message.empty())
            finding.detail = Message::tr("OLM says: \"%1\".").arg(excerpt(message, 500));
        finding.suspects = {csv->ref()};
        finding.remedy = Message::joined(
            {Message::tr("Mend what the CSV's message names."), heldBack ? Message() : reinstallAdvice()});
        finding.nextStep = Message::tr("Ask for `oc adm inspect -A olm` and `oc adm inspect ns/%1`.")
                               .arg(csv->ns().empty() ? "NAMESPACE" : csv->ns());
        report.add(std::move(finding));
    }
}

} // namespace

std::vector<Rule> csvInstallRules()
{
    return {{"olm-selector-immutable", Message::tr("An update changes the selector of the operator's Deployment"),
             needs(), checkSelector},
            {"olm-install-unhealthy", Message::tr("An operator's pods or API service do not become ready"), needs(),
             checkUnhealthy, Insight::Symptom},
            {"olm-csv-not-installed", Message::tr("A CSV has failed, or stays pending, for another reason"), needs(),
             checkOther, Insight::Symptom}};
}

} // namespace gs::olm
