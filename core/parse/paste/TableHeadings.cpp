#include "core/parse/paste/TableHeadings.h"

#include "core/base/Pattern.h"
#include "core/model/Kinds.h"

#include <algorithm>

namespace gs::paste {

namespace {

struct Heading {
    Kind kind;
    std::string_view telling; ///< Columns that no kind further down has together.
    std::string_view usual;
};

constexpr auto headings = std::to_array<Heading>({
    {kinds::ClusterOperator, "AVAILABLE PROGRESSING DEGRADED SINCE",
     "NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE"},
    {kinds::ClusterOperator, "AVAILABLE PROGRESSING FAILING", ""},
    {kinds::ClusterVersion, "AVAILABLE PROGRESSING SINCE STATUS", "NAME VERSION AVAILABLE PROGRESSING SINCE STATUS"},
    {kinds::Pod, "READY STATUS RESTARTS", "NAME READY STATUS RESTARTS AGE"},
    {kinds::Node, "STATUS ROLES", "NAME STATUS ROLES AGE VERSION"},
    {kinds::DaemonSet, "UP-TO-DATE NODE SELECTOR", "NAME DESIRED CURRENT READY UP-TO-DATE AVAILABLE NODE SELECTOR AGE"},
    {kinds::Deployment, "UP-TO-DATE AVAILABLE", "NAME READY UP-TO-DATE AVAILABLE AGE"},
    {kinds::MachineSet, "DESIRED CURRENT READY AVAILABLE", "NAME DESIRED CURRENT READY AVAILABLE AGE"},
    {kinds::ReplicaSet, "DESIRED CURRENT READY", "NAME DESIRED CURRENT READY AGE"},
    {kinds::MachineConfigPool, "CONFIG UPDATED UPDATING",
     "NAME CONFIG UPDATED UPDATING DEGRADED MACHINECOUNT READYMACHINECOUNT UPDATEDMACHINECOUNT DEGRADEDMACHINECOUNT AGE"},
    {kinds::ClusterServiceVersion, "DISPLAY REPLACES PHASE", "NAME DISPLAY VERSION REPLACES PHASE"},
    {kinds::Subscription, "PACKAGE SOURCE CHANNEL", "NAME PACKAGE SOURCE CHANNEL"},
    {kinds::InstallPlan, "CSV APPROVAL APPROVED", "NAME CSV APPROVAL APPROVED"},
    {kinds::CatalogSource, "DISPLAY TYPE PUBLISHER", ""},
    {kinds::ClusterExtension, "INSTALLED BUNDLE", "NAME INSTALLED BUNDLE VERSION INSTALLED PROGRESSING AGE"},
    {kinds::ClusterCatalog, "LASTUNPACKED SERVING", ""},
    {kinds::Machine, "TYPE REGION ZONE", "NAME PHASE TYPE REGION ZONE AGE"},
    {kinds::Service, "CLUSTER-IP PORT(S)", "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE"},
    {kinds::EndpointSlice, "ADDRESSTYPE ENDPOINTS", ""},
    {kinds::Endpoints, "ENDPOINTS AGE", ""},
    {kinds::PersistentVolume, "RECLAIM POLICY CLAIM", ""},
    {kinds::PersistentVolumeClaim, "STATUS VOLUME CAPACITY",
     "NAME STATUS VOLUME CAPACITY ACCESS MODES STORAGECLASS AGE"},
    {kinds::StorageClass, "PROVISIONER", ""},
    {kinds::ResourceQuota, "REQUEST LIMIT", ""},
    {kinds::Job, "COMPLETIONS DURATION", ""},
    {kinds::Route, "HOST/PORT SERVICES", ""},
    {kinds::CertificateSigningRequest, "REQUESTOR CONDITION",
     "NAME AGE SIGNERNAME REQUESTOR REQUESTEDDURATION CONDITION"},
    {kinds::PodDisruptionBudget, "ALLOWED DISRUPTIONS", ""},
    {kinds::APIService, "SERVICE AVAILABLE", ""},
});

} // namespace

Columns columnsOf(std::string_view heading)
{
    static const Pattern column(
        R"(INSTALLED BUNDLE|NOMINATED NODE|READINESS GATES|M(?:IN|AX) (?:UN)?AVAILABLE|ALLOWED DISRUPTIONS|NODE SELECTOR)"
        R"(|ACCESS MODES|RECLAIM POLICY|CREATED AT|LAST SCHEDULE|TRIGGERED BY|DISPLAY NAME|IMAGE REPOSITORY|\S+)");
    Columns columns;
    for (const Pattern::Match& match : column.findAll(heading))
        columns.push_back(match[0]);
    return columns;
}

Kind kindWithColumns(const Columns& columns)
{
    const auto has = [&](std::string_view column) { return std::ranges::count(columns, column) > 0; };
    const auto found = std::ranges::find_if(
        headings, [&](const Heading& heading) { return std::ranges::all_of(columnsOf(heading.telling), has); });
    return found == headings.end() ? Kind() : found->kind;
}

std::string_view usualHeading(Kind kind)
{
    const auto found = std::ranges::find(headings, kind, &Heading::kind);
    return found == headings.end() ? "" : found->usual;
}

} // namespace gs::paste
