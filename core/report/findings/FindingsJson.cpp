#include "core/report/findings/FindingsJson.h"

#include "core/model/Snapshot.h"
#include "core/report/CommonJson.h"
#include "core/rules/Diagnosis.h"

namespace gs {

namespace {

struct FigureWriter {
    JsonWriter& json;

    void operator()(std::monostate /*unknown*/) const { json.null(); }
    void operator()(const auto& figure) const { json.value(figure); }
};

} // namespace

void writeFinding(JsonWriter& json, const Snapshot& snapshot, const Finding& finding)
{
    json.object([&] {
        json.field("rule", finding.rule);
        json.field("cluster", finding.cluster);
        json.field("severity", severityId(finding.severity));
        json.field("certainty", certaintyId(finding.certainty));
        json.field("title", finding.title);
        json.field("detail", finding.detail);
        json.field("since", finding.since);
        writeRef(json.key("subject"), finding.subject);
        json.key("chain").array([&] {
            for (const ObjectRef& step : finding.chain)
                writeRef(json, step);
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
    });
}

std::string findingsJson(const Snapshot& snapshot)
{
    std::vector<const Finding*> findings;
    for (const Cluster& cluster : snapshot.clusters()) {
        for (const Finding& finding : cluster.derived<Diagnosis>().findings)
            findings.push_back(&finding);
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return resultJson(snapshot, [&](JsonWriter& json) {
        writeCoverage(json, snapshot);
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
    });
}

} // namespace gs
