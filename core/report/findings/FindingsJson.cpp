#include "core/report/findings/FindingsJson.h"

#include "core/analysis/ClusterSummary.h"
#include "core/analysis/bugs/KnownBugs.h"
#include "core/analysis/monitoring/Alerts.h"
#include "core/model/Snapshot.h"
#include "core/report/CommonJson.h"
#include "core/report/findings/AlertReport.h"
#include "core/report/findings/UpdateReport.h"
#include "core/rules/Diagnosis.h"
#include "core/rules/FindingAlerts.h"

namespace gs {

namespace {

struct FigureWriter {
    JsonWriter& json;

    void operator()(std::monostate /*unknown*/) const { json.null(); }
    void operator()(const auto& figure) const { json.value(figure); }
};

void writeContext(JsonWriter& json, const Cluster& cluster, const Finding& finding)
{
    writeAlerts(json.key("alerts"), alertsAbout(cluster, finding));
    json.key("knownBugs").array([&] {
        for (const KnownBug* bug : knownBugsOf(finding.rule)) {
            const std::string& version = cluster.derived<ClusterSummary>().version;
            json.object([&] {
                json.field("id", bug->id);
                json.field("link", bug->link);
                json.field("exposure", ifKnown(exposureId(bug->exposureOf(version))));
                json.field("verdict", bug->verdictFor(version));
            });
        }
    });
}

/// What is over, what was not understood and what went wrong in the analysis.
void writeUnexplained(JsonWriter& json, const Snapshot& snapshot)
{
    json.key("history").array([&] {
        for (const Cluster& cluster : snapshot.clusters()) {
            for (const Finding& past : cluster.derived<Diagnosis>().history)
                writeFinding(json, snapshot, past);
        }
    });
    std::vector<Evidence> lines;
    std::vector<Message> notices;
    for (const Cluster& cluster : snapshot.clusters()) {
        std::ranges::copy(cluster.derived<Diagnosis>().notUnderstood, std::back_inserter(lines));
        std::ranges::copy(cluster.derived<Diagnosis>().notices, std::back_inserter(notices));
    }
    writeEvidence(json.key("notUnderstood"), snapshot, lines);
    json.field("notices", notices);
}

} // namespace

void writeFinding(JsonWriter& json, const Snapshot& snapshot, const Finding& finding)
{
    json.object([&] {
        json.field("rule", finding.rule);
        json.field("signature", ifKnown(finding.signature));
        json.field("cluster", finding.cluster);
        json.field("severity", severityId(finding.severity));
        json.field("certainty", certaintyId(finding.certainty));
        json.field("title", finding.title);
        json.field("detail", finding.detail);
        json.field("since", finding.since);
        writeRef(json.key("subject"), finding.subject);
        json.key("chain").array([&] {
            for (const ObjectRef& step : finding.chain) {
                if (!step.empty())
                    writeRef(json, step);
            }
        });
        json.key("explains").array([&] {
            for (const Finding& symptom : finding.explains)
                writeFinding(json, snapshot, symptom);
        });
        writeEvidence(json.key("evidence"), snapshot, finding.evidence);
        json.key("facts").object([&] {
            for (const Fact& fact : finding.facts)
                std::visit(FigureWriter{json.key(fact.key)}, fact.value);
        });
        json.field("alternatives", finding.alternatives);
        json.field("remedy", finding.remedy);
        json.field("nextStep", finding.nextStep);
        writeContext(json, snapshot.clusters()[finding.cluster], finding);
    });
}

std::string findingsJson(const Snapshot& snapshot)
{
    std::vector<const Finding*> findings;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Finding& finding : cluster.derived<Diagnosis>().findings)
            findings.push_back(&finding);
    }
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding* finding) { return finding->severity != Severity::Info; });
    return resultJson(snapshot, [&](JsonWriter& json) {
        writeCoverage(json, snapshot);
        json.field("constructed", std::ranges::any_of(snapshot.inputs(), &Input::constructed));
        json.key("updates").array([&] {
            for (const Cluster& cluster : snapshot.clusters()) {
                if (cluster.derived<UpdateStatus>().active)
                    writeUpdate(json, cluster);
            }
        });
        json.key("findings").array([&] {
            for (const Finding* finding : findings)
                writeFinding(json, snapshot, *finding);
        });
        json.key("undetermined").array([&] {
            for (const Cluster& cluster : snapshot.clusters()) {
                for (const Undetermined& open : cluster.derived<Diagnosis>().undetermined) {
                    json.object([&] {
                        json.field("rule", open.rule);
                        json.field("cluster", cluster.index());
                        json.field("needs", open.needs);
                    });
                }
            }
        });
        writeUnexplained(json, snapshot);
    });
}

} // namespace gs
