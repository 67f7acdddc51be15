#include "core/parse/paste/TableRows.h"

#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/StatedAge.h"

namespace gs::paste {

namespace {

struct ColumnPlace {
    Kind kind;
    std::string_view column;
    std::string_view path;
    ValueType type = ValueType::String;
};

constexpr std::array<ColumnPlace, 27> places{{
    {kinds::CatalogSource, "TYPE", "spec.sourceType"},
    {kinds::ClusterExtension, "INSTALLED BUNDLE", "status.install.bundle.name"},
    {kinds::ClusterExtension, "VERSION", "status.install.bundle.version"},
    {kinds::ClusterServiceVersion, "PHASE", "status.phase"},
    {kinds::ClusterServiceVersion, "REPLACES", "spec.replaces"},
    {kinds::ClusterServiceVersion, "VERSION", "spec.version"},
    {kinds::ClusterVersion, "VERSION", "status.desired.version"},
    {kinds::Deployment, "AVAILABLE", "status.availableReplicas", ValueType::Number},
    {kinds::Deployment, "UP-TO-DATE", "status.updatedReplicas", ValueType::Number},
    {kinds::InstallPlan, "APPROVAL", "spec.approval"},
    {kinds::InstallPlan, "APPROVED", "spec.approved", ValueType::Bool},
    {kinds::Machine, "PHASE", "status.phase"},
    {kinds::Machine, "NODE", "status.nodeRef.name"},
    {kinds::MachineConfigPool, "CONFIG", "status.configuration.name"},
    {kinds::MachineConfigPool, "DEGRADEDMACHINECOUNT", "status.degradedMachineCount", ValueType::Number},
    {kinds::MachineConfigPool, "MACHINECOUNT", "status.machineCount", ValueType::Number},
    {kinds::MachineConfigPool, "READYMACHINECOUNT", "status.readyMachineCount", ValueType::Number},
    {kinds::MachineConfigPool, "UPDATEDMACHINECOUNT", "status.updatedMachineCount", ValueType::Number},
    {kinds::Node, "CONTAINER-RUNTIME", "status.nodeInfo.containerRuntimeVersion"},
    {kinds::Node, "VERSION", "status.nodeInfo.kubeletVersion"},
    {kinds::Pod, "NODE", "spec.nodeName"},
    {kinds::PodDisruptionBudget, "ALLOWED DISRUPTIONS", "status.disruptionsAllowed", ValueType::Number},
    {kinds::Subscription, "CHANNEL", "spec.channel"},
    {kinds::Subscription, "PACKAGE", "spec.name"},
    {kinds::Subscription, "SOURCE", "spec.source"},
    {kinds::CertificateSigningRequest, "REQUESTOR", "spec.username"},
    {kinds::CertificateSigningRequest, "SIGNERNAME", "spec.signerName"},
}};

class Row {
public:
    Row(const std::vector<Cell>& cells, Span span)
        : m_cells(cells)
        , m_span(span)
    {
    }

    std::string_view operator[](std::string_view column) const
    {
        const auto cell = std::ranges::find(m_cells, column, &Cell::column);
        return cell == m_cells.end() || cell->text == "<none>" ? "" : cell->text;
    }

    void addCondition(std::string_view type, std::string_view status)
    {
        Field& condition = object.append("status.conditions", m_span);
        condition.set("status", status, m_span);
        condition.set("type", type, m_span);
        // SINCE is about one condition only.
        if (type == (object.textAt("kind") == kinds::ClusterVersion.name ? "Progressing" : "Available"))
            condition.set(ageKey, (*this)["SINCE"], m_span);
    }

    /// The one message that a row shows is that of its worst condition.
    void addMessage(std::string_view message)
    {
        Field& conditions = object.make("status.conditions", m_span, ValueType::List);
        for (const auto& [type, status] :
             {std::pair("Available", "False"), std::pair("Degraded", "True"), std::pair("Progressing", "")}) {
            for (Field& condition : conditions.children) {
                if (condition.textAt("type") == type && condition.textAt("status").starts_with(status))
                    return condition.set("message", message, m_span);
            }
        }
    }

    void readPod()
    {
        std::string_view status = (*this)["STATUS"];
        if (status.empty())
            return;
        const bool isInit = consumePrefix(status, "Init:");
        const bool neverStarted = isInit || contains(status, "Image") || contains(status, "Creat")
            || status == "Pending" || status == "PodInitializing";
        const bool failed = status == "Evicted" || status == "Error" || status == "ContainerStatusUnknown";
        object.set("status.phase",
                   neverStarted                ? "Pending"
                       : failed                ? "Failed"
                       : status == "Completed" ? "Succeeded"
                                               : "Running",
                   m_span);
        if (status != "Pending" && status != "SchedulingGated")
            addCondition("PodScheduled", "True");
        if (status == "Evicted")
            object.set("status.reason", status, m_span);
        // Rows are merged, so one that shows a pod well must undo what an earlier row said of its containers.
        if (status == "Completed"
            || (status == "Running" && before((*this)["READY"], "/") == after((*this)["READY"], "/"))) {
            object.make("status.initContainerStatuses", m_span, ValueType::List);
            object.make("status.containerStatuses", m_span, ValueType::List);
        }
        if (!contains(status, "BackOff") && !contains(status, "Err") && !contains(status, "Creat")
            && status != "OOMKilled")
            return;
        Field& container = object.append(isInit ? "status.initContainerStatuses" : "status.containerStatuses", m_span);
        container.set("restartCount", before((*this)["RESTARTS"], " "), m_span, ValueType::Number);
        container.set(failed || status == "OOMKilled" ? "state.terminated.reason" : "state.waiting.reason", status,
                      m_span);
    }

    void readNode()
    {
        const std::string_view status = (*this)["STATUS"];
        const std::string_view ready = before(status, ",");
        if (ready == "Ready" || ready == "NotReady" || ready == "Unknown") {
            addCondition("Ready", ready == "Ready" ? "True" : ready == "NotReady" ? "False" : "Unknown");
            object.set("spec.unschedulable", contains(status, "SchedulingDisabled") ? "true" : "false", m_span,
                       ValueType::Bool);
        }
        for (const std::string_view role : split((*this)["ROLES"], ","))
            object.make("metadata.labels", m_span)
                .children.push_back({concat("node-role.kubernetes.io/", role), ValueType::String, "", m_span, {}});
    }

    Field object;

private:
    const std::vector<Cell>& m_cells;
    Span m_span;
};

} // namespace

Field objectOfRow(Kind kind, const std::vector<Cell>& cells, Span span)
{
    Row row(cells, span);
    setKind(row.object, kind, span);
    row.object.set("metadata.name", baseName(row["NAME"]), span);
    row.object.set("metadata.namespace", row["NAMESPACE"], span);
    if (kind == kinds::Pod || kind == kinds::Node)
        row.object.make("metadata", span).set(ageKey, row["AGE"], span);
    for (const ColumnPlace& place : places) {
        if (place.kind == kind)
            row.object.set(place.path, row[place.column], span, place.type);
    }
    for (const Cell& cell : cells) {
        if (cell.text == "True" || cell.text == "False"
            || (cell.text == "Unknown" && cell.column != "STATUS" && cell.column != "PHASE"))
            row.addCondition(concat(cell.column.front(), lowerCase(cell.column.substr(1))), cell.text);
    }
    if (kind == kinds::Pod) {
        row.readPod();
    } else if (kind == kinds::Node) {
        row.readNode();
    } else if (kind == kinds::ClusterVersion) {
        row.addMessage(row["STATUS"]);
    } else if (kind == kinds::ClusterOperator) {
        row.addMessage(row["MESSAGE"]);
        Field& version = row.object.append("status.versions", span);
        version.set("name", "operator", span);
        version.set("version", row["VERSION"], span);
    } else if (kind == kinds::InstallPlan && !row["CSV"].empty()) {
        row.object.append("spec.clusterServiceVersionNames", span)
            = {{}, ValueType::String, std::string(row["CSV"]), span, {}};
    } else if (kind == kinds::CertificateSigningRequest) {
        for (const std::string_view state : split(row["CONDITION"], ",")) {
            if (state == "Approved" || state == "Denied" || state == "Failed")
                row.addCondition(state, "True");
        }
    }
    return row.object;
}

} // namespace gs::paste
