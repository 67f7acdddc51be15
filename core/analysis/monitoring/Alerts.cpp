#include "core/analysis/monitoring/Alerts.h"

#include "core/analysis/monitoring/MonitoringAnswers.h"
#include "core/analysis/monitoring/Runbooks.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs {

namespace {

struct SubjectLabel {
    std::string_view alertPrefix; ///< Empty for any alert.
    std::string_view label;
    Kind kind;
    bool namespaced = true;
};

/// The first that applies names the subject. `pod` and `service` come last because Prometheus also uses them for
/// where a metric was scraped: an alert about a CSV carries the pod of the OLM operator.
constexpr std::array<SubjectLabel, 20> subjectLabels{{
    {"ClusterOperator", "name", kinds::ClusterOperator, false},
    {"ClusterNotUpgradeable", "name", kinds::ClusterVersion, false},
    {"Csv", "name", kinds::ClusterServiceVersion},
    {"OperatorHub", "name", kinds::CatalogSource},
    {"MachineWith", "name", kinds::Machine},
    {"MachineNot", "name", kinds::Machine},
    {"KubePod", "pod", kinds::Pod},
    {"KubeContainer", "pod", kinds::Pod},
    {"", "deployment", kinds::Deployment},
    {"", "daemonset", kinds::DaemonSet},
    {"", "statefulset", kinds::StatefulSet},
    {"", "job_name", kinds::Job},
    {"", "poddisruptionbudget", kinds::PodDisruptionBudget},
    {"", "persistentvolumeclaim", kinds::PersistentVolumeClaim},
    {"", "persistentvolume", kinds::PersistentVolume, false},
    {"", "exported_node", kinds::Node, false},
    {"", "node", kinds::Node, false},
    {"", "pool", kinds::MachineConfigPool, false},
    {"", "pod", kinds::Pod},
    {"", "service", kinds::Service},
}};

ObjectRef subjectOf(const Alert& alert, Value labels)
{
    const std::string_view job = labels["job"].text();
    if (job == "node-exporter" && labels["instance"])
        return ObjectRef::of(kinds::Node, "", before(labels["instance"].text(), ":"));
    for (const SubjectLabel& candidate : subjectLabels) {
        const std::string_view name = labels[candidate.label].text();
        if (name.empty() || !alert.name.starts_with(candidate.alertPrefix))
            continue;
        if (job == "cluster-version-operator" && candidate.kind.group.empty())
            break;
        return ObjectRef::of(candidate.kind, candidate.namespaced ? alert.ns : "", name);
    }
    return alert.ns == "openshift-cluster-version" || job == "cluster-version-operator"
        ? ObjectRef::of(kinds::ClusterVersion, "", "version")
        : ObjectRef();
}

std::string firstText(Value map, std::initializer_list<std::string_view> keys)
{
    const auto key = std::ranges::find_if(keys, [&](std::string_view k) { return !map[k].text().empty(); });
    return key == keys.end() ? "" : map[*key].string();
}

Alert alertOf(Value entry)
{
    const Value labels = entry["labels"];
    Alert alert{.name = labels["alertname"].string(), .severity = labels["severity"].string()};
    if (entry["state"].text() == "pending")
        alert.state = AlertState::Pending;
    else if (entry.at("status.state").text() == "suppressed")
        alert.state = AlertState::Silenced;
    alert.since = parseTime(firstText(entry, {"activeAt", "startsAt"}));
    alert.message = firstText(entry["annotations"], {"description", "message", "summary"});
    alert.runbook = entry["annotations"]["runbook_url"].string();
    if (alert.runbook.empty())
        alert.runbook = publishedRunbook(alert.name);
    alert.ns = firstText(labels, {"exported_namespace", "namespace"});
    alert.subject = subjectOf(alert, labels);
    for (const Value label : labels)
        alert.labels.emplace(label.key(), label.text());
    alert.evidence = Evidence::of(labels, alert.subject, Message::tr("Alert %1").arg(alert.name));
    return alert;
}

/// The lists of alerts in an answer of Alertmanager, of Prometheus's /alerts, or of its /rules.
std::vector<Value> alertListsIn(Value root)
{
    std::vector<Value> lists{root.isList() ? root : root.at("data.alerts")};
    for (const Value group : root.at("data.groups")) {
        for (const Value rule : group["rules"])
            lists.push_back(rule["alerts"]);
    }
    return lists;
}

int urgencyOf(const Alert& alert)
{
    constexpr std::array<std::string_view, 3> order{"critical", "warning", "info"};
    return int(std::ranges::find(order, alert.severity) - order.begin());
}

} // namespace

Severity Alert::weight() const
{
    if (state != AlertState::Firing)
        return Severity::Info;
    return severity == "critical" ? Severity::Error : severity == "warning" ? Severity::Warning : Severity::Info;
}

ActiveAlerts ActiveAlerts::build(const Cluster& cluster)
{
    const auto answers = MonitoringAnswers::latest(cluster, {MonitoringRole::Alerts});
    ActiveAlerts active{.coverage = answers.coverage(MonitoringRole::Alerts)};
    std::set<std::map<std::string, std::string>> seen; // an alert's labels are its identity
    for (const auto& [role, document] : answers.documents) {
        for (const Value list : alertListsIn(document->root())) {
            for (const Value entry : list) {
                if (Alert alert = alertOf(entry); !alert.name.empty() && seen.insert(alert.labels).second)
                    active.alerts.push_back(std::move(alert));
            }
        }
    }
    std::ranges::stable_sort(active.alerts, {}, [](const Alert& alert) {
        return std::tuple(alert.state, urgencyOf(alert), std::tie(alert.name, alert.subject));
    });
    return active;
}

std::string_view alertStateId(AlertState state)
{
    return state == AlertState::Firing ? "firing" : state == AlertState::Silenced ? "silenced" : "pending";
}

Message alertStateInWords(AlertState state)
{
    return state == AlertState::Firing  ? Message::tr("Firing")
        : state == AlertState::Silenced ? Message::tr("Silenced")
                                        : Message::tr("Pending");
}

} // namespace gs
