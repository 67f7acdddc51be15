#pragma once

#include "core/base/Job.h"
#include "core/knowledge/Knowledge.h"
#include "core/model/Snapshot.h"

namespace gs {

/// A signature that a user is making from a line.
struct SignatureDraft {
    std::string id;
    std::string pattern;
    std::string title;
    Severity severity = Severity::Warning;
    std::string remedy;
    std::string example;

    /// A pack of this one signature.
    std::string packText() const;
    /// Where save() writes.
    std::string path() const;
    /// Writes a new file in the user's folder of packs, and never replaces one.
    Result<> save() const;
};

/// What a draft would match in a case.
struct DraftPreview {
    struct Match {
        std::uint64_t count = 0;
        std::string place; ///< The speaker, or else the file.
        std::string title;
        std::string text; ///< The last such statement, without its header.
    };

    std::vector<Match> matches; ///< The most frequent first.
    std::uint64_t total = 0;
    Message warning;

    /// Reads every log of the case. Fails with the reason if the draft is not fit to be saved.
    static Result<DraftPreview> of(const SignatureDraft& draft, const Snapshot& snapshot, const Job& job);
};

/// Fails if a draft is no valid signature, does not fire on its example, or has an id that is in use.
Result<> checkDraft(const SignatureDraft& draft, const Knowledge& inUse);

} // namespace gs
