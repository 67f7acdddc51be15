#pragma once

#include "core/base/WholeFile.h"
#include "core/casefile/CaseNotes.h"
#include "core/export/archive/ArchiveWriter.h"
#include "core/export/draft/CaseReport.h"
#include "core/export/redaction/Redactor.h"
#include "core/model/Snapshot.h"

namespace gs {

enum class ExportFormat : std::uint8_t {
    Zip,
    TarGz,
    Html,
    Pdf,
    Markdown,
    Jira,
    DataRequest,
    /// The findings without the bug template around them.
    FindingsMarkdown,
    FindingsJira,
};

/// With its dot.
std::string_view extensionOf(ExportFormat format);
std::optional<ExportFormat> exportFormatOf(std::string_view path);

constexpr std::uint64_t megabyte = 1'000'000;

struct ExportChoice {
    ExportFormat format = ExportFormat::Zip;
    /// By Finding::key(). A symptom stands for the finding that it is folded under.
    std::set<std::string> findings;
    std::vector<Pin> pins;
    std::string notes;
    RedactionChoice redaction;
    std::uint64_t sizeLimit = 10 * megabyte;
    DraftWords draft;
};

/// The work that needs Qt Gui. Both functions run on the thread that exports.
struct ReportPainter {
    std::function<std::vector<ReportPicture>(const Cluster&)> pictures;
    std::function<std::string(const CaseReport&)> pdf;
};

/// Bytes that have passed the last scan, and what to tell the engineer about them.
struct Export {
    std::string bytes;
    std::vector<ArchiveMember> files; ///< What `bytes` holds: the members of a bundle, or else the one file.
    std::vector<Message> remarks;
    std::map<Sensitive, std::size_t> replaced;
    /// What the draft says where the engineer has worded nothing, with the real names.
    DraftWords suggested;
    /// These two are for the alias map, and never leave the machine.
    AliasMap aliases;
    std::map<std::string, std::string> origins;
};

/// The one way out. Fails if a known value survives redaction, or if nothing fits the size limit.
Result<Export> makeExport(const Snapshot& snapshot, const ExportChoice& choice, const ReportPainter& painter,
                          const Job& job = {});

/// The file appears whole or not at all, and never in place of a part of `inputs`.
Result<> saveExport(const std::string& path, std::string_view bytes, Overwrite overwrite,
                    const std::vector<Input>& inputs = {});

/// Where a case's aliases are kept between exports: in the user's data folder, never beside a bundle.
std::string aliasMapPathOf(const Snapshot& snapshot);

} // namespace gs
