#include "core/rules/writes/WriteRules.h"

#include "core/base/AdvisedCommand.h"

namespace gs::storms {

namespace {

/// The bug sends two requests for each copy at each sync. Two syncs show as three where the log has no bodies.
constexpr std::size_t fewestPerCopy = 3;

bool isStorm(const Storm& storm, const CsvFamily& family)
{
    // Up to OLM 0.17 every original gets such an update of its status, and separate installations of one operator
    // can be taken for copies. Only this bug also sends the object itself.
    const bool sendsObjects
        = std::ranges::any_of(storm.writes, [](const WriteAt& at) { return !at.write->request->toStatus; });
    const std::size_t copies = storm.objects();
    return sendsObjects && 2 * copies >= family.copies.size() && storm.writes.size() >= fewestPerCopy * copies;
}

void check(const Cluster& cluster, Report& report)
{
    const auto& history = cluster.derived<WriteHistory>();
    const KindWrites& csvs = history.csvs();
    if (!csvs.sources.audit) {
        if (csvs.families.empty() || std::ranges::any_of(csvs.objects, &ObjectWrites::isCopy))
            report.cannotTell();
        return;
    }
    for (const CsvFamily& family : csvs.families) {
        const Storm storm = stormOnCopies(
            family, [](const ObjectWrites&, const Write& write) { return write.type == WriteClass::NoOp; });
        if (!isStorm(storm, family))
            continue;
        Finding finding = storm.finding(cluster, csvs, family.ref);
        if (family.inferred || !csvs.sources.bodies)
            finding.certainty = Certainty::Inferred;
        finding.facts.insert(finding.facts.begin(), {"copies", std::int64_t(family.copies.size())});
        finding.title = Message::tr("OLM keeps sending updates that change nothing to %n {copy|copies} of %1", nullptr,
                                    std::int64_t(storm.objects()))
                            .arg(family.ref.name);
        finding.detail = Message::joined(
            {Message::tr("At least %1 requests by %2 were accepted and stored nothing.")
                 .arg(storm.writes.size())
                 .arg(storm.writerInWords()),
             storm.paceInWords(history),
             Message::tr(
                 "This is the mark of OCPBUGS-37982: at each sync olm-operator sends every copy and its status again. That loads the API server and the audit log, but not etcd.")});
        finding.remedy = remedyFor(
            cluster, "OCPBUGS-37982",
            Message::tr(
                "Update to a release with the fix. OpenShift 4.14 and 4.15 are affected, and so are 4.16 to 4.19 until their backports."),
            Message::tr(
                "Until then, `spec.features.disableCopiedCSVs: true` in OLMConfig `cluster` removes the copies of AllNamespaces operators; users then no longer see those operators listed in their namespaces."));
        finding.nextStep = askForOlmVersion();
        report.add(std::move(finding));
    }
}

} // namespace

Rule noOpWritesRule()
{
    return {"copied-csv-noop-writes", Message::tr("OLM sends updates that store nothing to every copied CSV"),
            Message::tr("Audit logs: `%1`.").arg(advisedCommand(auditLogsCommand)), check};
}

} // namespace gs::storms
