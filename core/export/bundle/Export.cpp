#include "core/export/bundle/Export.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/export/bundle/BundleManifest.h"
#include "core/export/draft/BugDraft.h"
#include "core/export/html/HtmlReport.h"
#include "core/input/CleanContent.h"

namespace gs {

namespace {

constexpr std::string_view bundleFolder = "gatherscope-bundle/";
/// Watches and audit logs pack about this well, and nothing packs better.
constexpr std::uint64_t bestCompression = 40;
constexpr std::uint64_t leastEvidenceBytes = 64 * limits::mebibyte;
constexpr std::uint64_t mostEvidenceBytes = 600 * limits::mebibyte;

bool isChosen(const Finding& finding, const std::set<std::string>& keys)
{
    return keys.contains(finding.key())
        || std::ranges::any_of(finding.explains, [&](const Finding& symptom) { return isChosen(symptom, keys); });
}

/// Makes one export, again and again with less in it until it fits.
class Exporter {
public:
    Exporter(const Snapshot& snapshot, const ExportChoice& choice, const ReportPainter& painter, const Job& job)
        : m_original(snapshot)
        , m_choice(choice)
        , m_painter(painter)
        , m_job(job)
        , m_wish{causesIn(snapshot), choice.pins, Breadth::Context,
                 std::clamp(choice.sizeLimit * bestCompression, leastEvidenceBytes, mostEvidenceBytes)}
    {
        std::erase_if(m_wish.findings, [&](const Finding* finding) { return !isChosen(*finding, choice.findings); });
    }

    Result<Export> run()
    {
        Result<> made = prepare().and_then([&] { return assemble(); });
        for (const auto trim : {&Exporter::trimContext, &Exporter::trimPictures, &Exporter::trimEvidence}) {
            if (made && !fits())
                made = (this->*trim)();
        }
        if (made && !fits()) {
            return fail(
                Message::tr(
                    "The export needs at least %1, and the limit is %2. Raise the limit, or choose fewer findings and pins.")
                    .arg(formatBytes(m_export.bytes.size()))
                    .arg(formatBytes(m_choice.sizeLimit)));
        }
        return made.and_then([&] { return scan(); }).map([&] { return finished(); });
    }

private:
    bool isBundle() const { return m_choice.format == ExportFormat::Zip || m_choice.format == ExportFormat::TarGz; }
    bool hasPictures() const { return m_choice.format <= ExportFormat::Pdf; }
    bool fits() const { return m_export.bytes.size() <= m_choice.sizeLimit; }

    Result<> prepare()
    {
        std::string written = m_choice.notes;
        for (const auto part : draftParts)
            written += "\n" + m_choice.draft.*part;
        auto redacted = RedactedCase::make(m_original, m_wish, written, m_choice.redaction, m_job);
        if (!redacted)
            return fail(redacted.error());
        m_case = std::move(*redacted);
        m_evidence = m_case->excerpt();
        m_differingRules = m_case->differingRules(*m_case->snapshot());
        m_report = m_case->report(m_choice.notes, m_choice.draft);
        if (!hasPictures())
            return {};
        for (const Cluster& cluster : m_case->snapshot()->clusters()) {
            for (ReportPicture& picture : m_painter.pictures(cluster)) {
                picture.name
                    = concat(std::to_string(m_report.pictures.size() + 1), "-", replaced(picture.name, "/", "-"));
                m_report.pictures.push_back(std::move(picture));
            }
        }
        return {};
    }

    std::string document(ExportFormat format) const
    {
        switch (format) {
        case ExportFormat::Html:
            return htmlReport(m_report);
        case ExportFormat::Pdf:
            return m_painter.pdf(m_report);
        case ExportFormat::DataRequest:
            return printable(dataRequest(m_report));
        case ExportFormat::FindingsMarkdown:
            return findingsText(m_report, Markup::Markdown);
        case ExportFormat::FindingsJira:
            return findingsText(m_report, Markup::Jira);
        default:
            return bugDraft(m_report, format == ExportFormat::Jira ? Markup::Jira : Markup::Markdown);
        }
    }

    std::vector<ArchiveMember> reportFiles() const
    {
        std::vector<ArchiveMember> files{{"report/draft.md", document(ExportFormat::Markdown)},
                                         {"report/draft.jira", document(ExportFormat::Jira)},
                                         {"report/report.html", document(ExportFormat::Html)}};
        if (m_withPdf)
            files.push_back({"report/report.pdf", document(ExportFormat::Pdf)});
        for (const ReportPicture& picture : m_report.pictures) {
            files.push_back({concat("report/picture-", picture.name, ".svg"), picture.svg});
            files.push_back({concat("report/picture-", picture.name, ".png"), picture.png});
        }
        return files;
    }

    /// The case's clock rather than today's, so that the bundle does not say when the engineer worked.
    std::int64_t fileTime() const
    {
        constexpr std::int64_t earliestInZip = 315'619'200;
        std::int64_t latest = earliestInZip;
        for (const ClusterSummary& cluster : m_report.clusters)
            latest = std::max(latest, std::int64_t(toSeconds(cluster.capturedAt.value_or(Time()).time_since_epoch())));
        return latest;
    }

    Result<> assemble()
    {
        if (!isBundle()) {
            m_export.bytes = document(m_choice.format);
            m_export.files = {{concat("report", extensionOf(m_choice.format)), m_export.bytes}};
            return {};
        }
        std::vector<ArchiveMember> files = reportFiles();
        const BundleManifest manifest{
            m_original,       m_report,         m_evidence,        files, m_case->redactor().replacedCounts(),
            m_differingRules, m_export.remarks, m_choice.sizeLimit};
        files.push_back({"manifest.json", manifest.json()});
        for (const ExcerptFile& file : m_evidence.files)
            files.push_back({concat(evidenceFolder, file.path), savedContent(file.content)->text().value_or("")});
        m_export.files = files;
        for (ArchiveMember& file : files)
            file.path.insert(0, bundleFolder);
        auto packed = packArchive(m_choice.format == ExportFormat::Zip ? ArchiveFormat::Zip : ArchiveFormat::TarGz,
                                  files, fileTime());
        if (!packed)
            return fail(Message::tr("The bundle cannot be packed: %1").arg(packed.error()));
        m_export.bytes = std::move(*packed);
        return {};
    }

    Result<> trimContext()
    {
        m_wish.breadth = Breadth::Cited;
        m_export.remarks.push_back(Message::tr(
            "To fit the size limit, context was left out: the log lines around the evidence, events and earlier versions."));
        return prepare().and_then([&] { return assemble(); });
    }

    Result<> trimPictures()
    {
        m_report.pictures.clear();
        m_withPdf = false;
        m_export.remarks.push_back(isBundle()
                                       ? Message::tr("To fit the size limit, the pictures and the PDF were left out.")
                                       : Message::tr("To fit the size limit, the pictures were left out."));
        return assemble();
    }

    /// Whatever a quote cites must be in the bundle, under that name and in that line.
    void pointAtEvidence(std::vector<ReportQuote>& quotes) const
    {
        std::erase_if(quotes,
                      [&](const ReportQuote& quote) { return !m_evidence.placeOf(quote.origin, quote.originalLine); });
        for (ReportQuote& quote : quotes) {
            const CaseExcerpt::Place place = m_evidence.placeOf(quote.origin, quote.originalLine).value();
            quote.file = concat(evidenceFolder, place.file->path);
            quote.line = place.line;
        }
    }

    /// Cuts the largest files down to what the findings cite.
    Result<> trimEvidence()
    {
        const EvidencePlan cited = namedEvidence(m_original, m_wish);
        EvidencePlan plan = m_case->plan();
        std::multimap<std::uint64_t, FileId, std::greater<>> bySize;
        std::uint64_t left = 0;
        for (const auto& [file, share] : plan.shares()) {
            if ((share.whole || !share.lines.empty())
                && !(cited.shares().contains(file) && cited.shares().at(file).whole))
                left += bySize.emplace(m_original.file(file).content->size(), file)->first;
        }
        const std::size_t candidates = bySize.size();
        const std::size_t remark = m_export.remarks.size();
        Result<> made;
        while (made && isBundle() && !fits() && !bySize.empty()) {
            constexpr double margin = 0.8;
            const auto target
                = std::uint64_t(double(left) * margin * double(m_choice.sizeLimit) / double(m_export.bytes.size()));
            do {
                plan.narrowTo(cited, bySize.begin()->second);
                left -= bySize.extract(bySize.begin()).key();
            } while (left > target);
            m_export.remarks.resize(remark);
            m_export.remarks.push_back(Message::tr(
                "To fit the size limit, %n {file was|files were} left out of the evidence or cut down to what the findings cite.",
                nullptr, std::int64_t(candidates - bySize.size())));
            made = m_case->redactedExcerpt(plan, m_job).and_then([&](CaseExcerpt excerpt) {
                m_evidence = std::move(excerpt);
                m_differingRules = m_case->differingRules(*m_evidence.load());
                for (ReportFinding& finding : m_report.findings)
                    pointAtEvidence(finding.quotes);
                for (ReportPin& pin : m_report.pins)
                    pointAtEvidence(pin.quotes);
                return assemble();
            });
        }
        return made;
    }

    Result<> scan()
    {
        Redactor& redactor = m_case->redactor();
        // A PDF holds glyphs rather than letters, so its words are scanned as HTML.
        Result<> clean = m_choice.format == ExportFormat::Pdf
            ? redactor.requireClean(htmlReport(m_report), m_export.files[0].path)
            : Result<>();
        for (const ArchiveMember& file : m_export.files) {
            clean = clean.and_then([&] { return redactor.requireClean(file.path, file.path); }).and_then([&] {
                return redactor.requireClean(file.bytes, file.path);
            });
        }
        return clean;
    }

    void addCautions()
    {
        constexpr std::size_t mostListed = 8;
        std::vector<std::string> names = m_case->redactor().replacedNames();
        if (names.size() > mostListed) {
            names.resize(mostListed);
            names.emplace_back("…");
        }
        if (!names.empty())
            m_export.remarks.push_back(
                Message::tr("The customer's own names have aliases. Keep any that the reader needs: %1")
                    .arg(join(names, ", ")));
        if (m_choice.format == ExportFormat::DataRequest && !aliasesIn(m_export.bytes).empty())
            m_export.remarks.push_back(Message::tr(
                "The customer does not know these aliases. Turn redaction off if the message goes to them alone."));
    }

    Export finished()
    {
        if (isBundle() && !m_differingRules.empty()) {
            m_export.remarks.push_back(Message::tr("Opening the bundle does not give the same findings for: %1.")
                                           .arg(join({m_differingRules.begin(), m_differingRules.end()}, ", ")));
        }
        if (m_choice.redaction.enabled)
            addCautions();
        m_export.replaced = m_case->redactor().replacedCounts();
        m_export.aliases = m_case->redactor().aliases();
        m_export.suggested = suggestedWords(m_report);
        for (const auto part : draftParts)
            m_export.suggested.*part = m_export.aliases.restored(m_export.suggested.*part);
        m_export.origins = m_evidence.origins;
        return std::move(m_export);
    }

    const Snapshot& m_original;
    const ExportChoice& m_choice;
    const ReportPainter& m_painter;
    const Job& m_job;
    EvidenceWish m_wish;
    std::shared_ptr<RedactedCase> m_case;
    CaseExcerpt m_evidence;
    std::set<std::string> m_differingRules;
    CaseReport m_report;
    bool m_withPdf = true;
    Export m_export;
};

} // namespace

Result<Export> makeExport(const Snapshot& snapshot, const ExportChoice& choice, const ReportPainter& painter,
                          const Job& job)
{
    return Exporter(snapshot, choice, painter, job).run();
}

} // namespace gs
