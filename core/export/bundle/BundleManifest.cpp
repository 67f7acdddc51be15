#include "core/export/bundle/BundleManifest.h"

#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/base/Version.h"
#include "core/input/CleanContent.h"
#include "core/report/CommonJson.h"

#include <QCryptographicHash>

namespace gs {

namespace {

constexpr int formatVersion = 1;

void writeIdentity(JsonWriter& json, std::string_view path, const std::string& bytes)
{
    json.field("path", path);
    json.field("bytes", bytes.size());
    json.field("sha256",
               QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString());
}

void writeEvidenceFile(JsonWriter& json, const ExcerptFile& file)
{
    writeIdentity(json, concat(evidenceFolder, file.path), savedContent(file.content)->text().value_or(""));
    json.field("original", ifKnown(file.originPath));
    if (file.runs.empty())
        return json.key("lines").null();
    json.key("lines").array([&] {
        for (const LineRun& run : file.runs) {
            json.object([&] {
                json.field("line", run.line);
                json.field("originalLine", run.originalLine);
                json.field("count", run.count);
            });
        }
    });
}

void writeLeftOut(JsonWriter& json, const BundleManifest& manifest)
{
    std::set<FileId> used;
    std::set<FileId> cut;
    for (const ExcerptFile& file : manifest.evidence.files) {
        used.insert(file.origin);
        if (!file.runs.empty())
            cut.insert(file.origin);
    }
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    for (const auto& index : manifest.original.files()) {
        if (!used.contains(index->file.id)) {
            ++files;
            bytes += index->file.content->size();
        }
    }
    json.field("findings", causesIn(manifest.original).size() - manifest.report.findings.size());
    json.field("files", files);
    json.field("bytes", bytes);
    json.field("partsOfFiles", cut.size());
}

} // namespace

std::string BundleManifest::json() const
{
    JsonWriter json;
    json.object([&] {
        json.field("format", "gatherscope-bundle");
        json.field("formatVersion", formatVersion);
        json.field("writtenBy", programVersion());
        json.field("constructed", report.constructed);
        json.key("findings").array([&] {
            for (const ReportFinding& finding : report.findings) {
                json.object([&] {
                    json.field("rule", finding.rule);
                    json.field("severity", severityId(finding.severity));
                    json.field("title", finding.title);
                    writeRef(json.key("subject"), finding.subject);
                });
            }
        });
        json.field("sameFindings", differingRules.empty());
        json.field("differingRules", std::vector(differingRules.begin(), differingRules.end()));
        json.field("redacted", report.redacted);
        json.key("replaced").object([&] {
            for (const auto& [kind, count] : replaced)
                json.field(sensitiveId(kind), count);
        });
        json.key("leftOut").object([&] { writeLeftOut(json, *this); });
        json.field("sizeLimit", sizeLimit);
        json.field("trimmed", trimmed);
        json.key("files").array([&] {
            for (const ArchiveMember& file : reportFiles)
                json.object([&] { writeIdentity(json, file.path, file.bytes); });
            for (const ExcerptFile& file : evidence.files)
                json.object([&] { writeEvidenceFile(json, file); });
        });
    });
    return json.take();
}

} // namespace gs
