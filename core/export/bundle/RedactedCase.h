#pragma once

#include "core/export/bundle/CaseExcerpt.h"
#include "core/export/bundle/EvidenceChoice.h"
#include "core/export/draft/CaseReport.h"
#include "core/export/redaction/Redactor.h"

namespace gs {

/// The chosen part of a case as a second case, redacted. Everything that leaves is made from this.
class RedactedCase {
public:
    /// `original` must outlive the result.
    static Result<std::shared_ptr<RedactedCase>> make(const Snapshot& original, const EvidenceWish& wish,
                                                      const std::string& notes, const RedactionChoice& choice,
                                                      const Job& job);
    RedactedCase(const Snapshot& original, const EvidenceWish& wish, const RedactionChoice& choice, AliasMap earlier,
                 const Job& job);

    const EvidencePlan& plan() const { return m_plan; }
    const CaseExcerpt& excerpt() const { return m_excerpt; }
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    Redactor& redactor() { return m_redactor; }

    ObjectRef renamed(const ObjectRef& ref);
    /// The counterpart of a finding of the original, or null.
    const Finding* counterpartOf(const Finding& finding);
    /// The same for bytes of the original, as whole lines. Not valid if they were not exported.
    SourceRef counterpartOf(const SourceRef& place) const;
    /// The rules whose findings or chains in an excerpt are not those of the original.
    std::set<std::string> differingRules(const Snapshot& excerpt);
    /// For a plan that holds no more than plan().
    Result<CaseExcerpt> redactedExcerpt(const EvidencePlan& narrower, const Job& job);

    /// Without pictures.
    CaseReport report(const std::string& notes, const DraftWords& draft);

private:
    Result<> learn(const std::string& notes, const Job& job);
    /// `cluster` counts in the original.
    ReportFinding describe(const Finding& finding, const Snapshot& snapshot, std::size_t cluster);
    std::string titleOf(const Pin& pin);
    ReportQuote cited(const SourceRef& place, std::string note, std::string text) const;

    const Snapshot& m_original;
    EvidenceWish m_wish;
    EvidencePlan m_plan;
    Redactor m_redactor;
    CaseExcerpt m_excerpt;
    SnapshotPtr m_snapshot;
};

} // namespace gs
