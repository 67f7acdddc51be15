#include "core/base/Text.h"
#include "core/model/Condition.h"
#include "core/model/Kinds.h"
#include "core/query/objects/WellKnownColumns.h"

namespace gs {

namespace {

using Column = ObjectColumn;

std::string conditionPath(std::string_view type, std::string_view field)
{
    return concat(".status.conditions[?(@.type==\"", type, "\")].", field);
}

Column condition(std::string title, std::string_view type, std::string_view field = "status")
{
    return Column::at(std::move(title), conditionPath(type, field));
}

/// The message that matters most, as `oc get clusteroperators` chooses it.
std::string operatorMessage(Value body)
{
    const Value status = body["status"];
    if (const Condition available = conditionIn(status, "Available"); available.isFalse())
        return std::string(available.message);
    const Condition degraded = conditionIn(status, "Degraded");
    const Condition moving = conditionIn(status, "Progressing");
    return std::string(degraded.isTrue() ? degraded.message : moving.isTrue() ? moving.message : "");
}

} // namespace

std::vector<ObjectColumn> clusterOperatorColumns()
{
    return {Column::at("VERSION", ".status.versions[?(@.name=='operator')].version"),
            condition("AVAILABLE", "Available"),
            condition("PROGRESSING", "Progressing"),
            condition("DEGRADED", "Degraded"),
            Column::ageAt("SINCE", conditionPath("Available", "lastTransitionTime")),
            Column::of("MESSAGE", operatorMessage)};
}

KindColumns usualPrinterColumns()
{
    const Column age = ageColumn();
    const auto machineLabel = [](std::string title, std::string_view key) {
        return Column::at(std::move(title), concat(".metadata.labels['machine.openshift.io/", key, "']"));
    };
    KindColumns all;
    all[kinds::ClusterVersion] = {Column::at("VERSION", ".status.history[?(@.state=='Completed')].version"),
                                  condition("AVAILABLE", "Available"), condition("PROGRESSING", "Progressing"),
                                  Column::ageAt("SINCE", conditionPath("Progressing", "lastTransitionTime")),
                                  condition("STATUS", "Progressing", "message")};
    all[kinds::Machine]
        = {Column::at("PHASE", ".status.phase"),
           machineLabel("TYPE", "instance-type"),
           machineLabel("REGION", "region"),
           machineLabel("ZONE", "zone"),
           age,
           Column::at("NODE", ".status.nodeRef.name").onlyWide(),
           Column::at("PROVIDERID", ".spec.providerID").onlyWide(),
           Column::at("STATE", ".metadata.annotations['machine.openshift.io/instance-state']").onlyWide()};
    all[kinds::MachineSet]
        = {Column::at("DESIRED", ".spec.replicas"), Column::at("CURRENT", ".status.replicas"),
           Column::at("READY", ".status.readyReplicas"), Column::at("AVAILABLE", ".status.availableReplicas"), age};
    all[kinds::MachineConfigPool] = {Column::at("CONFIG", ".status.configuration.name"),
                                     condition("UPDATED", "Updated"),
                                     condition("UPDATING", "Updating"),
                                     condition("DEGRADED", "Degraded"),
                                     Column::at("MACHINECOUNT", ".status.machineCount"),
                                     Column::at("READYMACHINECOUNT", ".status.readyMachineCount"),
                                     Column::at("UPDATEDMACHINECOUNT", ".status.updatedMachineCount"),
                                     Column::at("DEGRADEDMACHINECOUNT", ".status.degradedMachineCount"),
                                     age};
    all[kinds::MachineConfig]
        = {Column::at("GENERATEDBYCONTROLLER",
                      ".metadata.annotations['machineconfiguration.openshift.io/generated-by-controller-version']"),
           Column::at("IGNITIONVERSION", ".spec.config.ignition.version"), age};
    all[kinds::ClusterServiceVersion]
        = {Column::at("DISPLAY", ".spec.displayName"), Column::at("VERSION", ".spec.version"),
           Column::at("REPLACES", ".spec.replaces"), Column::at("PHASE", ".status.phase")};
    all[kinds::Subscription] = {Column::at("PACKAGE", ".spec.name"), Column::at("SOURCE", ".spec.source"),
                                Column::at("CHANNEL", ".spec.channel")};
    all[kinds::InstallPlan] = {Column::at("CSV", ".spec.clusterServiceVersionNames[0]"),
                               Column::at("APPROVAL", ".spec.approval"), Column::at("APPROVED", ".spec.approved")};
    all[kinds::CatalogSource] = {Column::at("DISPLAY", ".spec.displayName"), Column::at("TYPE", ".spec.sourceType"),
                                 Column::at("PUBLISHER", ".spec.publisher"), age};
    all[kinds::ClusterCatalog]
        = {Column::ageAt("LASTUNPACKED", ".status.lastUnpacked"), condition("SERVING", "Serving"), age};
    all[kinds::ClusterExtension] = {Column::at("INSTALLED BUNDLE", ".status.install.bundle.name"),
                                    Column::at("VERSION", ".status.install.bundle.version"),
                                    condition("INSTALLED", "Installed"), condition("PROGRESSING", "Progressing"), age};
    all[kinds::ClusterExtensionRevision] = all[kinds::ClusterObjectSet]
        = {condition("AVAILABLE", "Available"), condition("PROGRESSING", "Progressing"), age};
    return all;
}

} // namespace gs
