#pragma once

#include "core/export/bundle/EvidencePlan.h"

namespace gs {

/// Lines that follow each other both in an excerpt and in the file that it was cut from.
struct LineRun {
    std::uint64_t line;
    std::uint64_t originalLine;
    std::uint64_t count;
};

struct ExcerptFile {
    std::string path; ///< Below the folder of the evidence.
    ContentPtr content;
    FileId origin = FileId::None; ///< None for a `timestamp`, which is made anew.
    std::string originPath; ///< The path that the whole original would have there.
    std::vector<LineRun> runs; ///< Empty if it is the whole original.

    std::uint64_t originalLine(std::uint64_t line) const;
};

/// Part of a case, laid out as gathers. The names of the inputs and of their own folders are not in it: people name
/// them after the customer.
struct CaseExcerpt {
    std::vector<ExcerptFile> files;
    /// For each gather and loose file, where it lies in the inputs.
    std::map<std::string, std::string> origins;
    KnowledgePtr knowledge; ///< That of the case.

    struct Place {
        const ExcerptFile* file;
        std::uint64_t line;
    };
    /// Where a line of the original stands here, if it does.
    std::optional<Place> placeOf(FileId origin, std::uint64_t originalLine) const;

    static Result<CaseExcerpt> of(const EvidencePlan& plan);
    /// A file's id in the result is its place in `files`.
    SnapshotPtr load() const;
};

/// Where an excerpt lies in a bundle.
constexpr std::string_view evidenceFolder = "evidence/";

} // namespace gs
