#include "tests/export/ExportSupport.h"

#include "app/Features.h"
#include "core/base/Pattern.h"
#include "core/export/bundle/Agreement.h"
#include "views/export/ReportPainting.h"

namespace gs::test::exports {

namespace {

std::string outlineOf(const Finding& finding)
{
    std::string outline = concat(finding.rule, " ", severityId(finding.severity), " ", finding.subject.display());
    for (const ObjectRef& step : finding.chain)
        outline += " > " + step.display();
    std::multiset<std::string_view> symptoms;
    for (const Finding& symptom : finding.explains)
        symptoms.insert(symptom.rule);
    for (const std::string_view rule : symptoms)
        outline += concat(" + ", rule);
    return outline;
}

} // namespace

GatherBuilder customerGather()
{
    GatherBuilder gather;
    gather.object(R"({apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version},
        spec: {clusterID: 7c1e55d2-90ab-4c3d-8e21-5f6a7b8c9d0e, channel: stable-4.16},
        status: {desired: {version: 4.16.3}, history: [{state: Completed, version: 4.16.3,
            startedTime: "2026-01-05T10:00:00Z", completionTime: "2026-01-05T11:00:00Z"}]}})");
    gather.object(R"({apiVersion: config.openshift.io/v1, kind: Infrastructure, metadata: {name: cluster},
        status: {apiServerURL: "https://api.tokyo7.zebrabank.fin:6443", infrastructureName: tokyo7-x9k2m, platform: BareMetal}})");
    gather.object(R"({apiVersion: v1, kind: Node, metadata: {name: heron.dc2.zebrabank.fin},
        status: {addresses: [{type: InternalIP, address: 172.22.41.17}],
            conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-05T10:00:00Z"}]}})");
    gather.object(R"({apiVersion: v1, kind: Pod,
        metadata: {name: teller-heron, namespace: payments, creationTimestamp: "2026-03-10T10:00:00Z"},
        spec: {nodeName: heron.dc2.zebrabank.fin, containers: [{name: teller, image: "vault9.zebrabank.fin:5000/core/teller:2.4.1"}]},
        status: {phase: Pending, hostIP: 172.22.41.17, containerStatuses: [{name: teller, ready: false, restartCount: 0,
            image: "vault9.zebrabank.fin:5000/core/teller:2.4.1", state: {waiting: {reason: ImagePullBackOff,
            message: 'Back-off pulling image "vault9.zebrabank.fin:5000/core/teller:2.4.1"'}}}]}})");
    return gather;
}

ExportChoice allFindings(const Snapshot& snapshot, ExportFormat format)
{
    ExportChoice choice{.format = format};
    for (const Finding* finding : causesIn(snapshot))
        choice.findings.insert(finding->key());
    return choice;
}

Export exported(const Snapshot& snapshot, const ExportChoice& choice)
{
    auto made = makeExport(snapshot, choice, reportPainter(allFeatures().pictures));
    if (!made)
        throw std::runtime_error(made.error().english());
    return std::move(*made);
}

Pin pinOn(const Snapshot& snapshot, FileId file)
{
    return {.places = placesOf(snapshot, {{sourceRange(file, 0, snapshot.file(file).content->size())}})};
}

std::string redactedAlone(const std::string& text, const RedactionChoice& choice)
{
    const SnapshotPtr nothing = CaseLoader().snapshot();
    Redactor redactor(*nothing, choice);
    redactor.learnFrom(text);
    const std::string redacted = redactor.redacted(text);
    EXPECT_TRUE(redactor.requireClean(redacted, "the text")) << redacted;
    EXPECT_EQ(std::ranges::count(redacted, '\n'), std::ranges::count(text, '\n')) << redacted;
    return redacted;
}

void expectHidden(std::initializer_list<std::string_view> texts, const RedactionChoice& choice)
{
    for (const std::string_view marked : texts) {
        const std::string redacted = redactedAlone(replaced(replaced(marked, "«", ""), "»", ""), choice);
        for (std::string_view rest = after(marked, "«"); !rest.empty(); rest = after(rest, "«"))
            EXPECT_THAT(redacted, Not(HasSubstr(before(rest, "»")))) << marked;
    }
}

Files unpackedBundle(const std::string& path)
{
    const std::string folder = scratchFolder();
    const Output run = path.ends_with(".zip") ? runProgram("unzip", {"-q", path}, folder)
                                              : runProgram("tar", {"-xzf", path}, folder);
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (const std::string file = entry.path().string(); entry.is_regular_file())
            files.emplace(after(file, "/gatherscope-bundle/"), readFile(file));
    }
    return files;
}

std::string textOfPdf(const std::string& pdf)
{
    const Output run = runProgram("pdftotext", {writeFile(scratchFolder() + "/report.pdf", pdf), "-"});
    EXPECT_EQ(run.status, 0) << run.err;
    return run.out;
}

std::string base64(std::string_view bytes)
{
    return QByteArray(bytes.data(), qsizetype(bytes.size())).toBase64().toStdString();
}

std::string unfolded(const std::string& text)
{
    static const Pattern encoded(R"([A-Za-z\d+/]{8,}+=*+)");
    static const Pattern binary(R"([\x00-\x08\x0e-\x1a])");
    if (text.starts_with("\x1f\x8b"))
        return unfolded(runProgram("gzip", {"-d"}, {}, text).out);
    if (text.starts_with("%PDF-"))
        return unfolded(textOfPdf(text));
    if (binary.matches(text) || validUtf8(text) != text)
        return lowerCase(text);
    const std::string plain = QByteArray::fromPercentEncoding(QByteArray::fromStdString(text)).toStdString();
    std::string all = lowerCase(concat(text, "\n", plain));
    for (const Pattern::Match& match : encoded.findAll(contains(text, "%2") ? plain : text))
        all += "\n"
            + unfolded(QByteArray::fromBase64(QByteArray(match[0].data(), qsizetype(match[0].size()))).toStdString());
    return all;
}

std::string unfolded(const Files& files)
{
    std::string all;
    for (const auto& [path, bytes] : files)
        all += concat(lowerCase(path), "\n", unfolded(bytes), "\n");
    return all;
}

std::multiset<std::string> outlinesOf(const Snapshot& snapshot, const std::string& aliasMap)
{
    const DocumentPtr map = parsed(aliasMap.empty() ? "{}" : readFile(aliasMap));
    std::multiset<std::string> outlines;
    for (const Finding* finding : causesIn(snapshot)) {
        std::string outline = outlineOf(*finding);
        for (const Value entry : map->root()["aliases"])
            outline = replaced(outline, entry["alias"].text(), entry["value"].text());
        outlines.insert(lowerCase(outline));
    }
    return outlines;
}

} // namespace gs::test::exports
